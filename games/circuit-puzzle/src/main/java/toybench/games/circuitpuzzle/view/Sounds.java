package toybench.games.circuitpuzzle.view;

import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Outcome;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Happening;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.ui.game.GameHost;
import toybench.ui.game.SoundBank;

/** Turns what happens on a board into sound. */
public final class Sounds implements AutoCloseable {
  private static final String CALM = "calm";
  private static final String URGENT = "urgent";
  private static final double JINGLE_SECONDS = 2.4;
  private static final int HURRY_SECONDS = 10;

  /** Connections that follow each other climb a pentatonic scale, in the music's key. */
  private static final double[] CHAIN_PITCHES = {1, 1.122, 1.26, 1.498, 1.682, 2};

  /** After a longer pause, the chain starts from its lowest note. */
  private static final double CHAIN_SECONDS = 8;

  enum Effect {
    WIRE,
    CONNECT,
    PLACE,
    SHIFT,
    ERASE,
    FLIP,
    UNDO,
    REDO,
    REFUSE,
    HAZARD,
    CUT,
    REPAIR,
    WRONG_REPAIR,
    WORKING,
    SOLVED,
    FAILED,
    BULB,
    TICK,
    PROBE,
    BEEP,
    RAINBOW
  }

  private final SoundBank<Effect> bank;
  private @Nullable Attempt heard;
  private List<Part> lit = List.of();
  private int lastSecond;
  private int chain;
  private double lastConnection;

  public Sounds(GameHost host) {
    bank = new SoundBank<>(host, "circuit-puzzle", Effect.class);
  }

  public void title() {
    bank.playMusic(CALM);
  }

  public void onTick(Puzzle puzzle) {
    Attempt attempt = puzzle.attempt();
    if (!attempt.equals(heard)) {
      heard = attempt;
      lit = litBulbs(attempt);
      chain = 0;
    }
    accompany(puzzle);
    attempt.happenings().stream()
        .map(Happening::kind)
        .distinct()
        .forEach(kind -> react(effectOf(kind), attempt.seconds()));
    hearBulbs(attempt);
    countDown(attempt);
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
    boolean timed = !puzzle.endless() && attempt.level().timeLimit() != null;
    boolean over = attempt.outcome() != Outcome.RUNNING;
    if (over && !attempt.happenings().isEmpty() && (timed || attempt.outcome() == Outcome.LOST)) {
      bank.hush(JINGLE_SECONDS);
    }
    bank.playMusic(timed && !over ? URGENT : CALM);
  }

  private void react(Effect effect, double now) {
    switch (effect) {
      case CONNECT -> chime(now);
      case ERASE, UNDO, HAZARD, CUT -> {
        chain = 0;
        bank.play(effect);
      }
      default -> bank.play(effect);
    }
  }

  private void chime(double now) {
    int step = now - lastConnection > CHAIN_SECONDS ? 0 : Math.min(chain, CHAIN_PITCHES.length - 1);
    bank.play(Effect.CONNECT, 1, CHAIN_PITCHES[step], 0);
    chain = step + 1;
    lastConnection = now;
  }

  private void hearBulbs(Attempt attempt) {
    List<Part> before = lit;
    lit = litBulbs(attempt);
    if (!before.containsAll(lit)) {
      bank.play(Effect.BULB);
    }
  }

  private void countDown(Attempt attempt) {
    int second = (int) Math.ceil(attempt.secondsLeft());
    if (second != lastSecond && second > 0 && second <= HURRY_SECONDS) {
      bank.play(Effect.TICK);
    }
    lastSecond = second;
  }

  private static List<Part> litBulbs(Attempt attempt) {
    return attempt.board().partsOf(PartKind.BULB).stream().filter(attempt.now()::on).toList();
  }

  private static Effect effectOf(Happening.Kind kind) {
    return switch (kind) {
      case WIRED -> Effect.WIRE;
      case CONNECTED -> Effect.CONNECT;
      case PLACED -> Effect.PLACE;
      case SHIFTED -> Effect.SHIFT;
      case ERASED -> Effect.ERASE;
      case FLIPPED -> Effect.FLIP;
      case UNDONE -> Effect.UNDO;
      case REDONE -> Effect.REDO;
      case REFUSED -> Effect.REFUSE;
      case HAZARD -> Effect.HAZARD;
      case CUT -> Effect.CUT;
      case REPAIRED -> Effect.REPAIR;
      case WRONG_REPAIR -> Effect.WRONG_REPAIR;
      case WORKING -> Effect.WORKING;
      case SOLVED -> Effect.SOLVED;
      case FAILED -> Effect.FAILED;
    };
  }
}
