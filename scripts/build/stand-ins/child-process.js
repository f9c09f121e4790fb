// commander loads this at every start, for commands that are programs of their own. Here it loads when called.
// biome-ignore lint/style/useNodejsImportProtocol: with `node:`, the name would lead back to this file.
export const spawn = (...args) => require('child_process').spawn(...args);
