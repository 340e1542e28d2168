export { default } from '../rummy/screen.tsx';
