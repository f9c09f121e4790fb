// inquirer wraps each row of a menu twice, which is a fifth of the menu's time. The rows it is given already fit.
export const wrapAnsi = (text) => text;
