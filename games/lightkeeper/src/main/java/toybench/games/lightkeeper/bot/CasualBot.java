package toybench.games.lightkeeper.bot;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Bot;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.rules.Action;
import toybench.games.lightkeeper.rules.Hero;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.boss.Boss;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;

/**
 * A new player. It heads the way that the level leads, and meets what it sees with a few habits,
 * such as a leap or a kick off a wall. Its hands are a quarter of a second behind its eyes.
 */
public final class CasualBot implements Bot<Journey> {
  private static final double REACTION_SECONDS = 0.25;
  private static final int REACTION = Ticks.of(REACTION_SECONDS);

  /** The tiles of the way that it looks along. */
  private static final int LOOK_AHEAD = 12;

  /** A held jump is in the air for about this long, and carries about this far. */
  private static final int JUMP_TICKS = 38;

  private static final int JUMP_PIXELS = 7 * Tile.SIZE;
  private static final int DASH_PIXELS = 5 * Tile.SIZE;
  private static final int DASH_TICKS = 12;
  private static final int SHAFT_PIXELS = 5 * Tile.SIZE;

  /** When it has stayed within a few tiles for this long, it tries anything. */
  private static final int PATIENCE = 6 * Ticks.PER_SECOND;

  private final Dice dice;
  private final Queue<InputFrame> habit = new ArrayDeque<>();

  /** What it has decided and not yet seen the result of. */
  private final Queue<InputFrame> unseen =
      new ArrayDeque<>(Collections.nCopies(REACTION, InputFrame.NONE));

  private @Nullable LevelSpec level;
  private @Nullable Guide guide;
  private Box lingering = new Box(0, 0, 0, 0);
  private int lingeredFor;
  private int side = 1;

  private CasualBot(long seed) {
    dice = new Dice(seed);
  }

  public static Bot<Journey> withSeed(long seed) {
    return new CasualBot(seed).lateBy(REACTION_SECONDS);
  }

  @Override
  public InputFrame next(Journey journey) {
    Box hero = journey.hero().box();
    if (!lingering.overlaps(hero)) {
      lingering = hero.grown(4 * Tile.SIZE);
      lingeredFor = 0;
    }
    lingeredFor++;
    if (journey.vitality().out()) {
      habit.clear();
      hold(0, 1);
    } else if (habit.isEmpty()) {
      decide(journey);
    }
    InputFrame input = habit.remove();
    unseen.remove();
    unseen.add(input);
    return input;
  }

  private void decide(Journey journey) {
    Boss boss = journey.boss();
    if (lingeredFor > PATIENCE) {
      tryAnything();
    } else if (boss != null && journey.fighting()) {
      fight(sight(journey), boss);
    } else if (journey.hero().grounded()) {
      walk(sight(journey));
    } else {
      fly(journey);
    }
  }

  /** It allows for its own running, as anyone does who times a jump. */
  private Sight sight(Journey journey) {
    double run = journey.course().tuning().player().runSpeed() * Ticks.SECONDS;
    Sight sight = new Sight(journey, journey.hero().box());
    for (InputFrame input : unseen) {
      int toward = (int) input.move().x();
      if (toward != 0 && !sight.wall(toward, (int) Math.ceil(run))) {
        sight = new Sight(journey, sight.hero().moved((int) Math.round(toward * run), 0));
      }
    }
    return sight;
  }

  private void walk(Sight sight) {
    List<Point> way = wayFrom(sight);
    int rise = way.size() < 2 ? 0 : way.getFirst().y() - way.get(1).y();
    int climb = way.getFirst().y() - way.stream().mapToInt(Point::y).min().orElseThrow();
    side = sideOf(way);
    if (sight.amber(side) || (sight.enemy(side) && sight.floor(side, DASH_PIXELS))) {
      dash();
      hold(0, REACTION);
    } else if (sight.peril(side)) {
      hold(0, 1);
    } else if (rise < 0 && sight.floor(side, Tile.SIZE)) {
      habit.add(InputFrame.moving(0, 1).pressing(Action.JUMP));
      hold(0, 2 * REACTION);
    } else if (!sight.floor(side, Tile.SIZE / 2) && !sight.wall(side, Tile.SIZE / 2)) {
      meetEdge(sight, way.getLast().y() > way.getFirst().y());
    } else if (climb > 3 && rise > 0 && sight.wall(side, 2 * Tile.SIZE)) {
      jump(side, REACTION + 1);
    } else if (rise > 0 || sight.wall(side, 2) || sight.enemy(side)) {
      boolean straightUp = way.stream().allMatch(place -> place.x() == way.getFirst().x());
      leap(straightUp ? 0 : Tile.SIZE + dice.below(3 * Tile.SIZE), sight);
    } else {
      hold(side, 1);
    }
  }

  private void meetEdge(Sight sight, boolean wayLeadsDown) {
    OptionalInt landing = sight.landing(side);
    if (wayLeadsDown && sight.safeDrop(side)) {
      hold(side, REACTION);
      hold(0, REACTION);
    } else if (sight.ferry(side) && landing.orElse(Integer.MAX_VALUE) > JUMP_PIXELS / 2) {
      hold(0, 1);
    } else {
      leap(landing.orElse(JUMP_PIXELS + DASH_PIXELS), sight);
    }
  }

  /** In the air it keeps on, and kicks off a wall that it sees itself against. */
  private void fly(Journey journey) {
    Sight sight = new Sight(journey, journey.hero().box());
    List<Point> way = wayFrom(sight);
    boolean leadsUp = way.stream().anyMatch(place -> place.y() < way.getFirst().y());
    if (leadsUp && (journey.hero().pose() == Hero.Pose.SLIDE || sight.wall(side, 1))) {
      int away = -side;
      side = sight.wall(away, SHAFT_PIXELS) ? away : side;
      hold(-away, 1);
      jump(side, REACTION + DASH_TICKS / 2);
    } else {
      side = leadsUp && sight.wall(side, SHAFT_PIXELS / 2) ? side : sideOf(way);
      hold(side, 1);
    }
  }

  private void fight(Sight sight, Boss boss) {
    int offset = boss.box().centreX() - sight.hero().centreX();
    int apart = Math.abs(offset);
    boolean open = boss.pose() == Boss.Pose.OPEN;
    Box around = sight.hero().grown(3 * Tile.SIZE);
    side = offset < 0 ? -1 : 1;
    if (open && apart > JUMP_PIXELS) {
      hold(side, 1);
    } else if (open && dice.chance(0.5)) {
      dash();
      hold(0, REACTION);
    } else if (open || (boss.pose() == Boss.Pose.ATTACK && apart < 2 * JUMP_PIXELS)) {
      leap(Math.min(apart, JUMP_PIXELS), sight);
    } else if (boss.threats().stream().anyMatch(threat -> threat.box().overlaps(around))) {
      tryAnything();
    } else {
      hold(apart < JUMP_PIXELS ? -side : 0, 1);
    }
  }

  /** A jump that is meant to carry some pixels, with a dash if it is far. */
  private void leap(int pixels, Sight sight) {
    double run = sight.journey().course().tuning().player().runSpeed() * Ticks.SECONDS;
    boolean far = pixels > JUMP_PIXELS;
    int running = (int) ((far ? pixels - DASH_PIXELS : pixels) / run) + dice.below(7) - 2;
    int beforeDash = Math.clamp(running, 0, far ? JUMP_TICKS - DASH_TICKS / 2 : Integer.MAX_VALUE);
    jump(side, beforeDash);
    if (far) {
      dash();
      hold(side, running - beforeDash);
    } else {
      jump(0, Math.max(0, JUMP_TICKS - running));
    }
    hold(0, REACTION + (far ? DASH_TICKS : 1));
  }

  private void tryAnything() {
    lingeredFor = PATIENCE / 2;
    side = dice.chance(0.5) ? 1 : -1;
    hold(side, dice.below(JUMP_TICKS));
    jump(side, dice.below(JUMP_TICKS));
    if (dice.chance(0.5)) {
      dash();
    }
  }

  private void hold(int toward, int ticks) {
    habit.addAll(Collections.nCopies(ticks, InputFrame.moving(toward, 0)));
  }

  private void jump(int toward, int ticks) {
    habit.addAll(Collections.nCopies(ticks, InputFrame.moving(toward, 0).pressing(Action.JUMP)));
  }

  private void dash() {
    habit.addAll(Collections.nCopies(DASH_TICKS, InputFrame.moving(side, 0).pressing(Action.DASH)));
  }

  private int sideOf(List<Point> way) {
    return way.stream()
        .map(place -> Integer.signum(place.x() - way.getFirst().x()))
        .filter(toward -> toward != 0)
        .findFirst()
        .orElse(side);
  }

  private List<Point> wayFrom(Sight sight) {
    Journey journey = sight.journey();
    if (guide == null || !journey.course().level().equals(level)) {
      level = journey.course().level();
      guide = Guide.toCage(journey.course());
    }
    return guide.route(journey).lead(journey).wayFrom(Ways.feetOf(sight.hero()), LOOK_AHEAD);
  }
}
