export default function Notices(): null {
  return null;
}
