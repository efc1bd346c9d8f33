package toybench.engine.sim;

import java.util.List;

/** A choice that a player makes before a run. The first value is the default. */
public record GameOption(String name, List<String> values) {}
