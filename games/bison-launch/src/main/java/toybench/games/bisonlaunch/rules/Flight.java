package toybench.games.bisonlaunch.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Stat;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.bisonlaunch.rules.spec.Tuning;

/** One run, from the gauge to speed zero. */
public final class Flight implements Simulation<Flight> {
  /** Letting go of a dive leaves him falling at this share of its speed. */
  private static final double PULL_OUT = 0.2;

  /** Until he has come this far he does not dive, so a double tap cannot slam him into the mat. */
  private static final double CLEAR_OF_RING = 8;

  /** Where a run is. */
  public enum Stage {
    AIMING,
    FLYING,
    STOPPED
  }

  private final RunSetup setup;
  private final Gauge gauge;
  private final Bison bison;
  private final Tank tank;
  private final Track track;
  private final List<Happening> happenings = new ArrayList<>();
  private Impacts impacts;
  private Stage stage = Stage.AIMING;
  private Haul haul = Haul.NONE;
  private boolean held;
  private int ticksFlown;
  private double fastest;

  public Flight(Content content, RunSetup setup) {
    this.setup = setup;
    gauge = new Gauge();
    bison = new Bison();
    tank = new Tank();
    track = new Track(content, setup);
    impacts =
        new Impacts(
            bison, tank, track, content.get(Tuning.KIND), Gear.of(content, setup), happenings);
    track
        .start()
        .ifPresent(place -> {
          bison.placeAt(place);
          bison.setSpeed(topSpeed() * tuning().launch().forward());
          stage = Stage.FLYING;
        });
    track.follow(bison.x(), tuning().track());
  }

  private Flight(Flight other) {
    setup = other.setup;
    gauge = new Gauge(other.gauge);
    bison = new Bison(other.bison);
    tank = new Tank(other.tank);
    track = new Track(other.track);
    impacts = new Impacts(bison, tank, track, other.tuning(), other.gear(), happenings);
    stage = other.stage;
    haul = other.haul;
    held = other.held;
    ticksFlown = other.ticksFlown;
    fastest = other.fastest;
  }

  @Override
  public void step(InputFrame input) {
    happenings.clear();
    boolean pressed = input.held(Action.SLAM) && !held;
    held = input.held(Action.SLAM);
    switch (stage) {
      case AIMING -> aim(pressed);
      case FLYING -> fly(pressed && bison.x() >= CLEAR_OF_RING);
      case STOPPED -> {}
    }
    for (int index = 0; index < happenings.size(); index++) {
      haul = haul.with(happenings.get(index), tuning().coins());
    }
  }

  @Override
  public void retune(Content content) {
    track.retune(content);
    impacts =
        new Impacts(
            bison, tank, track, content.get(Tuning.KIND), Gear.of(content, setup), happenings);
  }

  public RunSetup setup() {
    return setup;
  }

  public Tuning tuning() {
    return impacts.tuning();
  }

  public Gear gear() {
    return impacts.gear();
  }

  /** With his upgrades. */
  public double topSpeed() {
    return impacts.topSpeed();
  }

  public Stage stage() {
    return stage;
  }

  public Gauge gauge() {
    return gauge;
  }

  public Bison bison() {
    return bison;
  }

  public Tank tank() {
    return tank;
  }

  public Track track() {
    return track;
  }

  public Haul haul() {
    return haul;
  }

  /** What happened in the last tick. Do not change the list. */
  public List<Happening> happenings() {
    return happenings;
  }

  @Override
  public Outcome outcome() {
    return stage == Stage.STOPPED ? Outcome.ENDED : Outcome.RUNNING;
  }

  /** The distance, in whole metres. */
  @Override
  public long score() {
    return (long) bison.x();
  }

  @Override
  public void hash(StateHash hash) {
    hash.add(stage).add(held).add(ticksFlown).add(fastest);
    gauge.hash(hash);
    bison.hash(hash);
    tank.hash(hash);
    track.hash(hash);
    haul.hash(hash);
  }

  @Override
  public List<Stat> stats() {
    return List.of(
        new Stat("distance", tenths(bison.x())),
        new Stat("flightSeconds", tenths(Ticks.toSeconds(ticksFlown))),
        new Stat("fastest", tenths(fastest)),
        new Stat("coins", haul.coins()),
        new Stat("bears", haul.bears()),
        new Stat("cars", haul.cars()),
        new Stat("slams", haul.slams()),
        new Stat("bearSlams", haul.bearSlams()));
  }

  @Override
  public List<Stat> gauges() {
    return List.of(
        new Stat("speed", bison.speed()),
        new Stat("height", bison.y() - Bison.RADIUS),
        new Stat("fuel", 100 * tank.fuel()));
  }

  @Override
  public int entityCount() {
    return 1 + track.things().size();
  }

  @Override
  public Optional<Vec3> heroPlace() {
    return Optional.of(Vec3.flat(bison.x(), bison.y()));
  }

  @Override
  public Optional<Flight> cheapCopy() {
    return Optional.of(new Flight(this));
  }

  /** Rounded down, as the score is. */
  private static double tenths(double value) {
    return Math.floor(value * 10) / 10;
  }

  private void aim(boolean pressed) {
    if (!pressed) {
      gauge.sweep(tuning().gauge());
      return;
    }
    double power = gauge.power(tuning().gauge());
    bison.setSpeed(topSpeed() * tuning().launch().forward() * power);
    bison.fling(tuning().launch().up() * power);
    stage = Stage.FLYING;
    happenings.add(new Happening.Launched(power));
  }

  private void fly(boolean pressed) {
    ticksFlown++;
    workRocket(pressed);
    if (!bison.diving()) {
      coast();
    }
    impacts.sweep();
    track.follow(bison.x(), tuning().track());
    fastest = Math.max(fastest, bison.speed());
    if (bison.speed() == 0 && bison.scraping()) {
      stage = Stage.STOPPED;
      happenings.add(new Happening.Stopped());
    }
  }

  /** Each dive takes a new press, so that holding through a bounce does not waste the tank. */
  private void workRocket(boolean pressed) {
    Tuning.TankRules rules = tuning().tank();
    if (pressed && !bison.scraping() && tank.canLight(rules)) {
      tank.add(-rules.ignition());
      bison.dive(tuning().slam().speed());
      happenings.add(new Happening.Dived());
    } else if (bison.diving() && held && tank.fuel() > 0) {
      tank.add(-rules.burn() * Ticks.SECONDS);
      bison.dive(tuning().slam().speed());
    } else {
      if (pressed ? !bison.scraping() : bison.diving() && held) {
        happenings.add(new Happening.Sputtered());
      }
      if (bison.diving()) {
        bison.fling(bison.rise() * PULL_OUT);
      }
      tank.add(rules.refill() * Ticks.SECONDS);
    }
  }

  private void coast() {
    Tuning.Hardening hardening = tuning().track();
    double headwind = 1 + hardening.headwind() * bison.x() / hardening.barrenAt();
    double drag = tuning().flight().drag() * headwind / gear().glide();
    bison.setSpeed(bison.speed() * (1 - drag * Ticks.SECONDS));
    if (bison.scraping()) {
      bison.setSpeed(bison.speed() - tuning().ground().scrape() * Ticks.SECONDS);
    } else {
      bison.fling(bison.rise() - tuning().flight().gravity() * Ticks.SECONDS);
    }
  }
}
