package toybench.games.lightkeeper.bot;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.rules.Action;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.spec.Tile;

/** A new player's hands. A move that they have begun runs its course, whatever happens. */
final class Hands {
  static final double REACTION_SECONDS = 0.25;
  static final int REACTION = Ticks.of(REACTION_SECONDS);

  /** About how far a held jump and a dash carry. */
  static final int JUMP_PIXELS = 7 * Tile.SIZE;

  static final int DASH_PIXELS = 5 * Tile.SIZE;

  private static final int JUMP_TICKS = 38;
  private static final int RISE_TICKS = 22;
  private static final int DASH_TICKS = 12;

  /** A leap is steered for up to this many ticks too few or too many. */
  private static final int CLUMSINESS = 3;

  private static final double CHANCE_OF_DITHERING = 0.1;

  private final Dice dice;
  private final Queue<InputFrame> begun = new ArrayDeque<>();

  /** What has been decided, and has not yet had an effect that can be seen. */
  private final Queue<InputFrame> unseen =
      new ArrayDeque<>(Collections.nCopies(REACTION, InputFrame.NONE));

  Hands(Dice dice) {
    this.dice = dice;
  }

  boolean busy() {
    return !begun.isEmpty();
  }

  InputFrame next() {
    InputFrame input = busy() ? begun.remove() : InputFrame.NONE;
    unseen.remove();
    unseen.add(input);
    return input;
  }

  /** The screen, allowing for the hero's own running, as anyone does who times a jump. */
  Sight sight(Journey journey) {
    int step = (int) Math.round(pixelsATick(journey));
    Sight sight = new Sight(journey, journey.hero().box());
    for (InputFrame input : unseen) {
      int side = (int) input.move().x();
      if (side != 0 && !sight.wall(side, step)) {
        sight = new Sight(journey, sight.hero().moved(side * step, 0));
      }
    }
    return sight;
  }

  /** Now and then they are slower still, so that no two tries go alike. */
  void dither() {
    run(0, dice.chance(CHANCE_OF_DITHERING) ? 1 + dice.below(CLUMSINESS) : 0);
  }

  void letGo() {
    begun.clear();
  }

  void run(int side, int ticks) {
    hold(InputFrame.moving(side, 0), ticks);
  }

  void jump(int side, int ticks) {
    hold(InputFrame.moving(side, 0).pressing(Action.JUMP), ticks);
  }

  /** A jump at a wall, a kick off it at the top, and a dash back over its edge. */
  void scramble(int side) {
    jump(side, RISE_TICKS);
    run(side, 1);
    jump(side, RISE_TICKS);
    dash(side);
  }

  void dash(int side) {
    press(side, Action.DASH);
    seeWhatHappens();
  }

  void dropThrough() {
    hold(InputFrame.moving(0, 1).pressing(Action.JUMP), REACTION);
    seeWhatHappens();
  }

  /** A jump that is meant to carry some pixels, with a dash if it is far. */
  void leap(int side, int pixels, Journey journey) {
    boolean far = pixels > JUMP_PIXELS;
    int steered = pixels <= 0 ? 0 : clumsy(far ? pixels - DASH_PIXELS : pixels, journey);
    if (far) {
      int beforeDash = Math.min(steered, JUMP_TICKS - DASH_TICKS / 2);
      jump(side, beforeDash);
      press(side, Action.DASH);
      run(side, steered - beforeDash);
      run(0, DASH_TICKS);
    } else {
      jump(side, steered);
      jump(0, JUMP_TICKS - steered);
    }
    seeWhatHappens();
  }

  /** A jump over some pixels, with a dash through each glimmer on the way and one after them. */
  void chain(int side, List<Integer> glimmers, int pixels, Journey journey) {
    int gone = 0;
    for (int glimmer : glimmers) {
      int ticks = clumsy(glimmer - gone - DASH_PIXELS + Tile.SIZE, journey);
      if (gone == 0) {
        ticks = Math.min(ticks, JUMP_TICKS - DASH_TICKS / 2);
        jump(side, ticks);
      } else {
        run(side, Math.max(1, ticks));
      }
      press(side, Action.DASH);
      gone += (int) (Math.max(1, ticks) * pixelsATick(journey)) + DASH_PIXELS;
    }
    run(side, 2);
    press(side, Action.DASH);
    run(side, clumsy(pixels - gone - DASH_PIXELS, journey));
    run(0, DASH_TICKS);
    seeWhatHappens();
  }

  void seeWhatHappens() {
    run(0, REACTION);
  }

  /** The ticks that it takes to run some pixels, give or take. */
  private int clumsy(int pixels, Journey journey) {
    return (int) (pixels / pixelsATick(journey)) + dice.below(2 * CLUMSINESS + 1) - CLUMSINESS;
  }

  private void press(int side, Action button) {
    hold(InputFrame.moving(side, 0).pressing(button), DASH_TICKS);
  }

  private void hold(InputFrame input, int ticks) {
    begun.addAll(Collections.nCopies(Math.clamp(ticks, 0, 2 * JUMP_TICKS), input));
  }

  private static double pixelsATick(Journey journey) {
    return journey.course().tuning().player().runSpeed() * Ticks.SECONDS;
  }
}
