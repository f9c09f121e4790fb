export { wrapped } from '../../text/wrap.js';
