// chalk guesses the colour level as it loads, which takes Node's network code. The palette sets its own.
export default {};
