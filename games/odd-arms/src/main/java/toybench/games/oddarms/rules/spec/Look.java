package toybench.games.oddarms.rules.spec;

import org.jspecify.annotations.Nullable;
import toybench.engine.json.AssetPath;
import toybench.engine.json.Range;

/**
 * How a thing looks. Its model is tipped, rolled and turned, in that order. Then it is scaled to
 * the height, or less if that would make it too wide.
 *
 * @param simple its model in the Simple set; without one, the detailed model serves in both
 */
public record Look(
    @Range(min = 0.1, max = 200, unit = "units", help = "Height that the model is scaled to")
        double height,
    @Range(min = 0.1, max = 400, unit = "units", help = "Most that the model may be wide or deep")
        double width,
    @AssetPath String detailed,
    @AssetPath @Nullable String simple,
    @Range(min = 0, max = 3, help = "Quarter turns that tip the model's top forward")
        @Nullable Integer tip,
    @Range(min = 0, max = 3, help = "Quarter turns that roll the model on to its side")
        @Nullable Integer roll,
    @Range(min = 0, max = 3, help = "Quarter turns about the upright, to face the front")
        @Nullable Integer turn) {}
