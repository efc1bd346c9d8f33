package toybench.ui.sound.cue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gathers the cues of one tick after another. An effect rests after each cue, since three in a tick
 * would only be one, three times as loud.
 */
public final class CueSheet<E extends Enum<E>> {
  private final int restTicks;
  private final List<Cue<E>> cues = new ArrayList<>();
  private final Map<E, Integer> restsUntil = new HashMap<>();
  private int tick;

  /** An effect can be heard once in every tick. */
  public CueSheet() {
    this(1);
  }

  public CueSheet(int restTicks) {
    this.restTicks = restTicks;
  }

  /** Drops the cues of the last tick. */
  public void nextTick() {
    cues.clear();
    tick++;
  }

  /** How many ticks have begun. */
  public int tick() {
    return tick;
  }

  public boolean resting(E effect) {
    return tick < restsUntil.getOrDefault(effect, 0);
  }

  public void add(E effect) {
    add(new Cue<>(effect));
  }

  /** Does nothing while its effect rests. */
  public void add(Cue<E> cue) {
    if (!resting(cue.effect())) {
      restsUntil.put(cue.effect(), tick + restTicks);
      cues.add(cue);
    }
  }

  /** The list is good until the next tick. */
  public List<Cue<E>> cues() {
    return cues;
  }
}
