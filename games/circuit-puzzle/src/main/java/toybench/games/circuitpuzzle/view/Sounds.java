package toybench.games.circuitpuzzle.view;

import toybench.engine.sim.Outcome;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.view.SoundCues.Effect;
import toybench.ui.game.SoundBank;
import toybench.ui.sound.SoundHost;

/** Turns what happens on a board into sound. */
public final class Sounds implements AutoCloseable {
  private static final String CALM = "calm";
  private static final String URGENT = "urgent";
  private static final double JINGLE_SECONDS = 2.4;

  private final SoundBank<Effect> bank;
  private final SoundCues cues = new SoundCues();

  public Sounds(SoundHost host) {
    bank = new SoundBank<>(host, "circuit-puzzle", Effect.class);
  }

  public void title() {
    bank.playMusic(CALM);
  }

  public void jumpTo(Puzzle puzzle) {
    bank.playMusic(musicOf(puzzle));
    bank.unhush();
  }

  public void onTick(Puzzle puzzle) {
    accompany(puzzle);
    bank.play(cues.afterTick(puzzle.attempt()));
  }

  /** A probe touches the board, and the meter beeps if it finds continuity. */
  public void probe(boolean continuity) {
    bank.play(Effect.PROBE);
    if (continuity) {
      bank.play(Effect.BEEP);
    }
  }

  public void rainbow() {
    bank.play(Effect.RAINBOW);
  }

  /** Brings the music back once a jingle is over. */
  public void advance(double seconds) {
    bank.advance(seconds);
  }

  @Override
  public void close() {
    bank.close();
  }

  /**
   * The calm track plays on under the jingle of a win, which is in its key. If it began again each
   * time, a run of short levels would hear only its opening.
   */
  private void accompany(Puzzle puzzle) {
    Attempt attempt = puzzle.attempt();

    boolean over = attempt.outcome() != Outcome.RUNNING;
    if (over
        && !attempt.happenings().isEmpty()
        && (timed(puzzle) || attempt.outcome() == Outcome.LOST)) {
      bank.hush(JINGLE_SECONDS);
    }
    bank.playMusic(musicOf(puzzle));
  }

  private static String musicOf(Puzzle puzzle) {
    return timed(puzzle) && puzzle.attempt().outcome() == Outcome.RUNNING ? URGENT : CALM;
  }

  private static boolean timed(Puzzle puzzle) {
    return !puzzle.endless() && puzzle.attempt().level().timeLimit() != null;
  }
}
