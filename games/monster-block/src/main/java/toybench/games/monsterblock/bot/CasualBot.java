package toybench.games.monsterblock.bot;

import toybench.engine.sim.Bot;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.monsterblock.rules.Action;
import toybench.games.monsterblock.rules.Building;
import toybench.games.monsterblock.rules.Round;

/**
 * A new player: walks at the nearest building and claws it, watches it fall, and uses a stomp or a
 * car when one happens to come to mind.
 */
public final class CasualBot implements Bot<Round> {
  /** The chance in each tick of noticing that a stomp or a car can be used. */
  private static final double ATTENTION = 0.012;

  /** How long it takes to enjoy a collapse and pick the next building. */
  private static final double SHORTEST_LOOK_SECONDS = 0.4;

  private static final double LONGEST_LOOK_SECONDS = 1.6;

  private final Dice dice;
  private int flattened;
  private int lookingTicks;

  public CasualBot(Dice dice) {
    this.dice = dice;
  }

  @Override
  public InputFrame next(Round round) {
    if (round.city().flattened() > flattened) {
      flattened = round.city().flattened();
      lookingTicks = Ticks.of(dice.between(SHORTEST_LOOK_SECONDS, LONGEST_LOOK_SECONDS));
    }
    lookingTicks--;
    Building nearest = Steering.nearestBuilding(round);
    if (nearest == null || lookingTicks > 0) {
      return InputFrame.NONE;
    }
    InputFrame input = Steering.toward(round.monster(), nearest);
    boolean atBuilding = round.clawTarget() != null;
    if (atBuilding) {
      input = input.pressing(Action.CLAW);
    }
    if (atBuilding && round.stompWait() == 0 && dice.chance(ATTENTION)) {
      input = input.pressing(Action.STOMP);
    }
    if ((round.heldCar() != null || round.carInReach() != null) && dice.chance(ATTENTION)) {
      input = input.pressing(Action.GRAB);
    }
    return input;
  }
}
