export default function ExportButton(): null {
  return null;
}
