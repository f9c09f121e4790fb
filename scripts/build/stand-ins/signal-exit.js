// inquirer listens for every fatal signal during each prompt, to put the terminal back. Its prompts never touch ours.
export const onExit = () => () => {};
