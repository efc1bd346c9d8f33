package toybench.games.mousehouse.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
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
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.ghost.Ghosts;
import toybench.games.mousehouse.rules.ghost.atlas.Survey;
import toybench.games.mousehouse.rules.mouse.Body;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.games.mousehouse.rules.mouse.Mouse;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Mode;
import toybench.games.mousehouse.rules.spec.Tuning;

/** One run of a course. */
public final class Race implements Simulation<Race> {
  private final String level;
  private final Mode mode;
  private final Mouse mouse;
  private final Ghosts ghosts;
  private final BitSet eaten;
  private final List<Happening> happenings = new ArrayList<>(0);
  private Course course;

  /** The course as of the last tick, which the mouse and {@link #eaten} go by. */
  private Course settled;

  private Outcome outcome = Outcome.RUNNING;
  private int tick;
  private int racingTicks;
  private int jumps;
  private int mishaps;

  public Race(Content content, RunSetup setup) {
    level = setup.level();
    mode = Mode.of(setup);
    course =
        Course.of(
            Objects.requireNonNull(content.all(CourseSpec.KIND).get(level), level),
            content.get(Tuning.KIND));
    settled = course;
    mouse = new Mouse(course, course.start().at());
    ghosts = new Ghosts(course, Survey.shared(content, level, course), setup.seed());
    eaten = new BitSet();
  }

  private Race(Race other) {
    level = other.level;
    mode = other.mode;
    course = other.course;
    settled = other.settled;
    mouse = new Mouse(other.mouse);
    ghosts = new Ghosts(other.ghosts);
    eaten = (BitSet) other.eaten.clone();
    outcome = other.outcome;
    tick = other.tick;
    racingTicks = other.racingTicks;
    jumps = other.jumps;
    mishaps = other.mishaps;
  }

  @Override
  public void step(InputFrame input) {
    happenings.clear();
    if (outcome != Outcome.RUNNING) {
      return;
    }
    settle();
    boolean racing = countdown() == 0;
    tick++;
    mouse.step(racing ? input : InputFrame.NONE, course, tick);
    if (racing) {
      racingTicks++;
    }
    ghosts.step(course, tick, racingTicks, mouse);
    for (int index = 0; index < mouse.happenings().size(); index++) {
      note(mouse.happenings().get(index));
    }
    eatCheese();
  }

  /** A course that is gone from the content is run to its end as it was. */
  @Override
  public void retune(Content content) {
    Tuning tuning = content.get(Tuning.KIND);
    CourseSpec spec = content.all(CourseSpec.KIND).getOrDefault(level, course.spec());
    course = spec.equals(course.spec()) ? course.retuned(tuning) : Course.of(spec, tuning);
  }

  public String level() {
    return level;
  }

  public Mode mode() {
    return mode;
  }

  public Course course() {
    return course;
  }

  public Mouse mouse() {
    return mouse;
  }

  public Ghosts ghosts() {
    return ghosts;
  }

  /** Since the run began, the countdown included. It says where the rolling pins are. */
  public int tick() {
    return tick;
  }

  /** The seconds until the start; 0 from then on. */
  public double countdown() {
    return racingTicks > 0
        ? 0
        : Ticks.toSeconds(Math.max(0, Ticks.of(course.tuning().race().countdown()) - tick));
  }

  /** The player's time. */
  public double seconds() {
    return Ticks.toSeconds(racingTicks);
  }

  /** From 1: by the order of finishing, and until then by the way that is left. */
  public int place() {
    return 1 + ghosts.ahead(mouse, racingTicks);
  }

  public int cheese() {
    return eaten.cardinality();
  }

  /** Whether one of the course's {@link Course#cheeses} has been taken. */
  public boolean eaten(int index) {
    return eaten.get(index);
  }

  /** What happened to the player's mouse in the last tick. Do not change the list. */
  public List<Happening> happenings() {
    return happenings;
  }

  @Override
  public Outcome outcome() {
    return outcome;
  }

  @Override
  public long score() {
    Tuning.Score points = course.tuning().score();
    long score = (long) cheese() * points.cheese();
    if (outcome != Outcome.WON) {
      return score;
    }
    long beaten = ghosts.all().size() + 1L - place();
    return score
        + points.win()
        + beaten * points.ghost()
        + Math.round(Math.max(0, points.slowTime() - seconds()) * points.second());
  }

  @Override
  public void hash(StateHash hash) {
    hash.add(outcome).add(tick).add(racingTicks).add(jumps).add(mishaps);
    eaten.stream().forEach(hash::add);
    mouse.hash(hash);
    ghosts.hash(hash);
  }

  @Override
  public List<Stat> stats() {
    return List.of(
        new Stat("place", place()),
        new Stat("time", hundredths(seconds())),
        new Stat("cheese", cheese()),
        new Stat("height", hundredths(mouse.body().y())),
        new Stat("jumps", jumps),
        new Stat("mishaps", mishaps));
  }

  private static double hundredths(double value) {
    return Math.round(value * 100) / 100.0;
  }

  @Override
  public List<Stat> gauges() {
    return List.of(
        new Stat("speed", mouse.body().pace()),
        new Stat("height", mouse.body().y()),
        new Stat("place", place()));
  }

  @Override
  public int entityCount() {
    return 1 + ghosts.all().size() + course.spec().pieces().size() - cheese();
  }

  @Override
  public Optional<Vec3> heroPlace() {
    Body body = mouse.body();
    return Optional.of(new Vec3(body.x(), body.y(), body.z()));
  }

  @Override
  public Optional<Race> cheapCopy() {
    return Optional.of(new Race(this));
  }

  /** An edit acts here and not when it is made, as a replay keeps only the last before a tick. */
  private void settle() {
    if (!settled.spec().equals(course.spec())) {
      mouse.moveTo(course);
      List<Vec3> taken =
          eaten.stream().mapToObj(index -> settled.cheeses().get(index).at()).toList();
      eaten.clear();
      for (int index = 0; index < course.cheeses().size(); index++) {
        eaten.set(index, taken.contains(course.cheeses().get(index).at()));
      }
    }
    settled = course;
  }

  private void note(Happening happening) {
    happenings.add(happening);
    switch (happening) {
      case Happening.Jumped _ -> jumps++;
      case Happening.Knocked _ -> mishaps++;
      case Happening.Trapped _ -> {
        mishaps++;
        outcome = mode == Mode.ONE_LIFE ? Outcome.LOST : outcome;
      }
      case Happening.Finished _ -> outcome = Outcome.WON;
      default -> {}
    }
  }

  private void eatCheese() {
    for (int index = 0; index < course.cheeses().size(); index++) {
      Course.Spot cheese = course.cheeses().get(index);
      if (!eaten.get(index) && mouse.reaches(cheese, Kind.CHEESE, course)) {
        eaten.set(index);
        happenings.add(new Happening.Ate(cheese.piece()));
      }
    }
  }
}
