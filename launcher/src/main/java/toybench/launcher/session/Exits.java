package toybench.launcher.session;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.LiveContent;
import toybench.engine.sim.RunSetup;

/**
 * Where a game can be left for.
 *
 * @param leave goes back to where it was opened from
 * @param lab opens the Balance lab on the tuner's changes; null in a run over an editor
 */
public record Exits(Runnable leave, @Nullable BiConsumer<LiveContent, RunSetup> lab) {}
