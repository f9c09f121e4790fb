// inquirer carries 7 kB of symbols for the three in its default theme, and our menus have a theme of their own.
export default { pointer: '>', tick: '', line: '-' };
