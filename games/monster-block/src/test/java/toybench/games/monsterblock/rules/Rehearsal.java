package toybench.games.monsterblock.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.games.monsterblock.MonsterBlock;

/** A round that a test plays by hand, remembering all that happens. */
final class Rehearsal {
  static final Content SHIPPED = new MonsterBlock().content().builtIn();
  static final InputFrame CLAW = InputFrame.NONE.pressing(Action.CLAW);
  static final InputFrame GRAB = InputFrame.NONE.pressing(Action.GRAB);
  static final InputFrame STOMP = InputFrame.NONE.pressing(Action.STOMP);

  private final Round round;
  private final List<Happening> happened = new ArrayList<>();

  /** Block 1 with the shipped numbers, but for those given. */
  Rehearsal(Map<String, Double> changes) {
    round = new Round(SHIPPED.tuned(changes), "munch", 1);
  }

  /** Starts in the avenue, facing the middle of a wall of a building with so many floors. */
  static Rehearsal facingBuilding(int floors) {
    return new Rehearsal(
        Map.of(
            "start.x",
            5.2,
            "start.z",
            0.4,
            "building.minFloors",
            (double) floors,
            "building.maxFloors",
            (double) floors));
  }

  Round round() {
    return round;
  }

  Rehearsal hold(InputFrame input, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      round.step(input);
      happened.addAll(round.happenings());
    }
    return this;
  }

  Rehearsal tap(InputFrame input) {
    return hold(input, 1).idle(1);
  }

  Rehearsal idle(int ticks) {
    return hold(InputFrame.NONE, ticks);
  }

  <T extends Happening> List<T> all(Class<T> kind) {
    return happened.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** The hit points that each damaged building has lost. */
  List<Integer> losses() {
    return round.city().buildings().stream()
        .map(building -> building.plot().hitPoints() - building.hitPoints())
        .filter(lost -> lost > 0)
        .toList();
  }
}
