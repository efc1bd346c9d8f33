package toybench.games.bisonlaunch.view.parts;

/**
 * The band across the window that a screen leaves open for the bison, in shares of its height.
 *
 * @param middle how far up from the bottom it is
 */
public record Clearing(double middle, double height) {}
