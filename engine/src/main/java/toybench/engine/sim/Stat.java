package toybench.engine.sim;

/** A named figure about a run. The name is its key in JSON output and in the game's words. */
public record Stat(String name, double value) {}
