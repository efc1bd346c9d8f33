package toybench.games.monsterblock.rules;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Stat;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;

/** One round of Monster Block. The stick's x and y are the world's x and z. */
public final class Round implements Simulation<Round> {
  private final String monsterId;
  private final @Nullable SortedMap<String, String> cityName;
  private final Rampage rampage;
  private final Monster monster;
  private final Claw claw;
  private final Stomp stomp;
  private final Traffic traffic;
  private Tuning tuning;
  private InputFrame lastInput = InputFrame.NONE;
  private Outcome outcome = Outcome.RUNNING;
  private int tick;
  private int timeBonus;

  /** A round on a numbered block. */
  public Round(Content content, String monsterId, long block) {
    this(content, monsterId, Layout.of(block, content.get(Tuning.KIND)), null);
  }

  /** A round in a city that has passed its check. */
  public Round(Content content, String monsterId, CitySpec city) {
    this(content, monsterId, city.layout(content.get(Tuning.KIND)), city.name());
  }

  private Round(
      Content content,
      String monsterId,
      Layout layout,
      @Nullable SortedMap<String, String> cityName) {
    this.monsterId = monsterId;
    this.cityName = cityName;
    tuning = content.get(Tuning.KIND);
    MonsterSpec spec = Objects.requireNonNull(content.all(MonsterSpec.KIND).get(monsterId));
    rampage = new Rampage(layout);
    monster = new Monster(Rig.footprint(spec, content), spec.height(), tuning, rampage.city());
    claw = new Claw();
    stomp = new Stomp();
    traffic = new Traffic(layout);
  }

  private Round(Round other) {
    monsterId = other.monsterId;
    cityName = other.cityName;
    rampage = new Rampage(other.rampage);
    monster = new Monster(other.monster);
    claw = new Claw(other.claw);
    stomp = new Stomp(other.stomp);
    traffic = new Traffic(other.traffic);
    tuning = other.tuning;
    lastInput = other.lastInput;
    outcome = other.outcome;
    tick = other.tick;
    timeBonus = other.timeBonus;
  }

  @Override
  public void step(InputFrame input) {
    rampage.happenings().clear();
    // The round may have been tuned shorter than it has already lasted.
    endIfOver();
    if (outcome != Outcome.RUNNING) {
      return;
    }
    tick++;
    combo().age(tuning.combo(), rampage.happenings());
    boolean linedUp = move(input);
    claw.tick(input.held(Action.CLAW) && linedUp, monster, rampage, tuning);
    stomp.tick(input.pressedSince(lastInput, Action.STOMP), monster, rampage, tuning);
    traffic.tick(input.pressedSince(lastInput, Action.GRAB), monster, rampage, tuning);
    lastInput = input;
    endIfOver();
  }

  /**
   * Walks and turns. A monster that claws while standing turns to the building beside it; until it
   * faces that, this returns false, so that no swipe is wasted on the air.
   */
  private boolean move(InputFrame input) {
    Tuning.Movement movement = tuning.movement();
    Vec2 stick = input.move().clampedToUnit();
    boolean clawing = input.held(Action.CLAW);
    double topSpeed = movement.speed() * (clawing ? tuning.claw().moveFactor() : 1);
    monster.walk(stick, topSpeed, movement, city());
    if (stick.length() > 0) {
      monster.turnToward(Plane.heading(stick.x(), stick.y()), movement, city());
      return true;
    }
    Building beside = clawing ? buildingToFace() : null;
    if (beside == null) {
      return true;
    }
    monster.turnToward(beside.solid().headingFrom(monster.x(), monster.z()), movement, city());
    return clawTarget() != null;
  }

  private @Nullable Building buildingToFace() {
    Building ahead = clawTarget();
    return ahead != null ? ahead : city().nearest(monster.x(), monster.z(), clawRange());
  }

  private void endIfOver() {
    if (outcome != Outcome.RUNNING) {
      return;
    }
    if (city().allDown()) {
      timeBonus = (int) Math.ceil(secondsLeft()) * tuning.round().bonusPerSecond();
      rampage.addBonus(timeBonus);
      outcome = Outcome.WON;
    } else if (secondsLeft() == 0) {
      outcome = Outcome.ENDED;
    }
  }

  @Override
  public void retune(Content content) {
    tuning = content.get(Tuning.KIND);
    MonsterSpec spec = content.all(MonsterSpec.KIND).get(monsterId);
    // A monster whose file has gone plays out its round as it was.
    if (spec == null) {
      monster.reshape(monster.footprint(), monster.height(), tuning, city());
    } else {
      monster.reshape(Rig.footprint(spec, content), spec.height(), tuning, city());
    }
  }

  public Tuning tuning() {
    return tuning;
  }

  public String monsterId() {
    return monsterId;
  }

  /** By language code; empty on a numbered block. */
  public Optional<SortedMap<String, String>> cityName() {
    return Optional.ofNullable(cityName);
  }

  public Monster monster() {
    return monster;
  }

  public City city() {
    return rampage.city();
  }

  public List<Car> cars() {
    return traffic.cars();
  }

  public Combo combo() {
    return rampage.combo();
  }

  public int multiplier() {
    return combo().multiplier(tuning.combo());
  }

  /** What happened in the last tick. The next tick reuses the list. */
  public List<Happening> happenings() {
    return rampage.happenings();
  }

  public double secondsPlayed() {
    return Ticks.toSeconds(tick);
  }

  public double secondsLeft() {
    return Ticks.toSeconds(Math.max(0, Ticks.of(tuning.round().seconds()) - tick));
  }

  /** The part of the score that came from finishing early. */
  public int timeBonus() {
    return timeBonus;
  }

  /** Seconds until the stomp is ready; 0 if it is. */
  public double stompWait() {
    return stomp.secondsToWait(tuning.stomp());
  }

  /** How far from the monster's centre a building can be clawed. */
  public double clawRange() {
    return Claw.range(monster, tuning);
  }

  /** The building that a swipe would hit now. */
  public @Nullable Building clawTarget() {
    return Claw.target(monster, city(), tuning);
  }

  public @Nullable Car heldCar() {
    return traffic.held();
  }

  /** The car that a grab would pick up now. */
  public @Nullable Car carInReach() {
    return heldCar() == null ? nearestParkedCar(tuning.car().grabReach()) : null;
  }

  public @Nullable Car nearestParkedCar(double distance) {
    return traffic.nearestParked(monster, distance);
  }

  /** Where a car thrown now would go. */
  public Throw aim() {
    return Throw.aim(monster, city(), tuning.car());
  }

  @Override
  public Outcome outcome() {
    return outcome;
  }

  @Override
  public long score() {
    return rampage.score();
  }

  @Override
  public void hash(StateHash hash) {
    hash.add(tick).add(outcome);
    lastInput.hash(hash);
    rampage.hash(hash);
    monster.hash(hash);
    claw.hash(hash);
    stomp.hash(hash);
    traffic.hash(hash);
  }

  @Override
  public List<Stat> stats() {
    return List.of(
        new Stat("buildingsDown", city().flattened()),
        new Stat("bestCombo", combo().best()),
        new Stat("swipes", claw.swipes()),
        new Stat("stomps", stomp.stomps()),
        new Stat("carsThrown", traffic.count(Car.State.FLYING) + traffic.count(Car.State.WRECKED)),
        new Stat("timeBonus", timeBonus));
  }

  @Override
  public List<Stat> gauges() {
    return List.of(
        new Stat("damagePerSecond", rampage.damageDealt() / Math.max(1, secondsPlayed())),
        new Stat("speed", monster.speed()),
        new Stat("combo", combo().length()));
  }

  @Override
  public int entityCount() {
    int standing = city().buildings().size() - city().flattened();
    return 1 + standing + cars().size() - traffic.count(Car.State.WRECKED);
  }

  @Override
  public Optional<Vec3> heroPlace() {
    return Optional.of(new Vec3(monster.x(), 0, monster.z()));
  }

  @Override
  public Optional<Round> cheapCopy() {
    return Optional.of(new Round(this));
  }
}
