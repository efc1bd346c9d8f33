package toybench.games.monsterblock.rules;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;

/** The cars: grabbing one, throwing it, and the blast where it comes down. */
final class Traffic {
  private final List<Car> cars;

  Traffic(Layout layout) {
    List<Layout.Parking> parking = layout.parking();
    cars = IntStream.range(0, parking.size()).mapToObj(i -> new Car(i, parking.get(i))).toList();
  }

  Traffic(Traffic other) {
    cars = other.cars.stream().map(Car::new).toList();
  }

  List<Car> cars() {
    return cars;
  }

  int count(Car.State state) {
    return (int) cars.stream().filter(car -> car.state() == state).count();
  }

  @Nullable Car held() {
    for (Car car : cars) {
      if (car.state() == Car.State.HELD) {
        return car;
      }
    }
    return null;
  }

  @Nullable Car nearestParked(Monster monster, double distance) {
    Car nearest = null;
    double least = distance;
    for (Car car : cars) {
      double gap = car.distanceTo(monster.x(), monster.z());
      if (car.state() == Car.State.PARKED && gap <= least) {
        nearest = car;
        least = gap;
      }
    }
    return nearest;
  }

  void tick(boolean pressed, Monster monster, Rampage rampage, Tuning tuning) {
    for (Car car : cars) {
      car.age();
      if (car.state() == Car.State.HELD) {
        car.follow(monster);
      } else if (car.state() == Car.State.FLYING
          && car.fly(tuning.car().throwSpeed() * Ticks.SECONDS)) {
        crash(car, rampage, tuning);
      }
    }
    if (pressed) {
      grabOrThrow(monster, rampage, tuning.car());
    }
  }

  void hash(StateHash hash) {
    cars.forEach(car -> car.hash(hash));
  }

  private void grabOrThrow(Monster monster, Rampage rampage, Tuning.CarRules rules) {
    Car held = held();
    if (held != null) {
      held.launch(Throw.aim(monster, rampage.city(), rules));
      rampage.report(new Happening.CarThrown(held.index()));
      return;
    }
    Car near = nearestParked(monster, rules.grabReach());
    if (near == null) {
      rampage.report(new Happening.Refused(Happening.Reason.NO_CAR_NEAR));
      return;
    }
    near.enter(Car.State.HELD);
    rampage.report(new Happening.CarGrabbed(near.index()));
  }

  private static void crash(Car car, Rampage rampage, Tuning tuning) {
    Tuning.CarRules rules = tuning.car();
    car.enter(Car.State.WRECKED);
    List<Building> reached = rampage.city().within(car.x(), car.z(), rules.blastRadius());
    int points = rampage.award(rules.impactPoints(), tuning);
    rampage.report(
        new Happening.CarCrashed(
            car.index(), car.x(), car.z(), rules.blastRadius(), points, reached.size()));
    for (Building building : reached) {
      rampage.hit(building, Happening.Cause.CAR, car.x(), car.z(), tuning);
    }
  }
}
