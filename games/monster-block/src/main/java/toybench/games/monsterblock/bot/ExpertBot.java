package toybench.games.monsterblock.bot;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Bot;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Vec2;
import toybench.games.monsterblock.rules.Action;
import toybench.games.monsterblock.rules.Building;
import toybench.games.monsterblock.rules.Car;
import toybench.games.monsterblock.rules.Monster;
import toybench.games.monsterblock.rules.Plane;
import toybench.games.monsterblock.rules.Round;
import toybench.games.monsterblock.rules.Throw;
import toybench.games.monsterblock.rules.Tuning;

/**
 * A practised player: takes the building that will fall soonest, picks up every car it passes,
 * throws at sturdy buildings, and walks to a crossing to stomp several at once.
 */
public final class ExpertBot implements Bot<Round> {
  /** The longest walk worth making for a stomp that reaches three buildings or more. */
  private static final double STOMP_DETOUR = 6;

  private static final double CAR_DETOUR = 2;
  private static final int WORTH_A_CAR = 3;

  private boolean grabbedLastTick;

  @Override
  public InputFrame next(Round round) {
    InputFrame input = walk(round);
    if (round.clawTarget() != null) {
      input = input.pressing(Action.CLAW);
    }
    if (shouldStomp(round)) {
      input = input.pressing(Action.STOMP);
    }
    // The button has to come up between a grab and a throw.
    grabbedLastTick = !grabbedLastTick && (round.carInReach() != null || shouldThrow(round));
    return grabbedLastTick ? input.pressing(Action.GRAB) : input;
  }

  private static InputFrame walk(Round round) {
    Monster monster = round.monster();
    Vec2 crossing = round.stompWait() == 0 ? crossingWorthAStomp(round) : null;
    if (crossing != null) {
      return Steering.toward(monster, crossing.x(), crossing.y());
    }
    Car car = round.nearestParkedCar(round.tuning().car().grabReach() + CAR_DETOUR);
    if (car != null && round.heldCar() == null && round.clawTarget() == null) {
      return Steering.toward(monster, car.x(), car.z());
    }
    return round.city().buildings().stream()
        .filter(Building::standing)
        .min(Comparator.comparingDouble(building -> secondsToFlatten(building, round)))
        .map(building -> Steering.toward(monster, building))
        .orElse(InputFrame.NONE);
  }

  private static double secondsToFlatten(Building building, Round round) {
    Tuning tuning = round.tuning();
    double distance = building.solid().distanceTo(round.monster().x(), round.monster().z());
    double swipes = (double) building.hitPoints() / Math.max(1, tuning.claw().damage());
    return distance / tuning.movement().speed() + swipes * tuning.claw().interval();
  }

  private static @Nullable Vec2 crossingWorthAStomp(Round round) {
    Tuning.CityPlan city = round.city().layout().city();
    double spacing = city.spacing();
    double x = Math.rint(round.monster().x() / spacing) * spacing;
    double z = Math.rint(round.monster().z() / spacing) * spacing;
    boolean near = Plane.length(x - round.monster().x(), z - round.monster().z()) < STOMP_DETOUR;
    return near && reachedFrom(x, z, round) >= 3 ? new Vec2(x, z) : null;
  }

  private static boolean shouldStomp(Round round) {
    if (round.stompWait() > 0) {
      return false;
    }
    int here = reachedFrom(round.monster().x(), round.monster().z(), round);
    Vec2 crossing = crossingWorthAStomp(round);
    if (crossing != null) {
      return here >= reachedFrom(crossing.x(), crossing.y(), round);
    }
    int standing = round.city().buildings().size() - round.city().flattened();
    return here >= (standing > 3 ? 2 : 1);
  }

  private static boolean shouldThrow(Round round) {
    if (round.heldCar() == null) {
      return false;
    }
    Throw aim = round.aim();
    int hitPoints = 0;
    for (Building building :
        round.city().within(aim.x(), aim.z(), round.tuning().car().blastRadius())) {
      hitPoints += building.hitPoints();
    }
    return hitPoints >= WORTH_A_CAR;
  }

  private static int reachedFrom(double x, double z, Round round) {
    return round.city().within(x, z, round.tuning().stomp().radius()).size();
  }
}
