package toybench.games.lightkeeper;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.rules.Action;
import toybench.games.lightkeeper.rules.Hero;
import toybench.games.lightkeeper.rules.boss.Boss;
import toybench.games.lightkeeper.rules.boss.Threat;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;

/**
 * Fights a boss by rules of thumb, as a person who knows it might. It knows where the hero is, but
 * sees the boss and its threats 0.3 s late, and takes them to have gone straight on since.
 */
public final class Fighter {
  private static final int REACTION = Ticks.of(0.3);
  private static final int GLANCE = 3;
  private static final int PATIENCE = Ticks.of(180);

  private final Playtest play;
  private final Hero hero;
  private final Course.Lair lair;
  private final Box room;
  private final Deque<Boss> sights = new ArrayDeque<>();
  private Boss earlier;
  private Boss seen;
  private InputFrame last = InputFrame.NONE;

  /** Whether the boar has shaken its acorns down, after which a charge leaves it dazed. */
  private boolean shaken;

  /** The hero must be in the lair. */
  public Fighter(Playtest play) {
    this.play = play;
    hero = play.hero();
    lair = Objects.requireNonNull(play.journey().course().lair());
    room = lair.box();
    earlier = play.boss().copy();
    seen = earlier;
  }

  /** Plays until the boss has taken some hits in all, or for three minutes. */
  public void land(int hits) {
    for (int tick = 0; tick < PATIENCE && play.boss().hitsTaken() < hits; tick++) {
      sights.add(play.boss().copy());
      if (sights.size() > REACTION + GLANCE) {
        earlier = sights.remove();
        seen = sights.stream().skip(GLANCE - 1).findFirst().orElseThrow();
      }
      last =
          switch (lair.spec().style()) {
            case BOAR -> boar();
            case MOTH -> moth();
            case FOREMAN -> foreman();
            case STORM -> storm();
          };
      play.tap(last);
    }
  }

  public void win() {
    land(lair.hits());
  }

  /** Keeps its distance, stands between acorns, jumps the charge, and runs after it. */
  private InputFrame boar() {
    int boar = reckon(earlier.box(), seen.box());
    shaken = seen.pose() != Boss.Pose.OPEN && (shaken || !seen.threats().isEmpty());
    if (seen.pose() == Boss.Pose.OPEN && seen.hitsTaken() == play.boss().hitsTaken()) {
      return jumpingIf(distance(boar) < 70, toward(boar));
    }
    if (seen.pose() == Boss.Pose.ATTACK && (boar - x()) * seen.facing() < 0) {
      return distance(boar) < 110 || !hero.grounded()
          ? jumpingIf(true, toward(boar))
          : InputFrame.NONE;
    }
    if (!seen.threats().isEmpty() && seen.pose() != Boss.Pose.ATTACK) {
      int gap = boar < room.centreX() ? 2 : 0;
      Box first = seen.threats().get(gap).box();
      return toward(first.joined(seen.threats().get(gap + 1).box()).centreX());
    }
    boolean worthChasing = !enraged() || shaken || !hero.grounded();
    return seen.pose() == Boss.Pose.ATTACK && worthChasing
        ? jumpingIf(false, toward(boar))
        : toward(room.centreX() + (boar < room.centreX() ? 70 : -70));
  }

  /** Runs from what falls, ducks the swoop by a wall, and climbs to where it rests. */
  private InputFrame moth() {
    if (seen.pose() == Boss.Pose.OPEN && seen.hitsTaken() == play.boss().hitsTaken()) {
      return strikeMoth();
    }
    if (hero.grounded() && hero.box().bottom() < room.bottom()) {
      return last.held(Action.JUMP) ? InputFrame.NONE : Playtest.DROP;
    }
    int side = Integer.signum(x() - room.centreX()) >= 0 ? 1 : -1;
    for (Threat threat : seen.threats()) {
      int away = x() - threat.box().centreX();
      if (Math.abs(away) < 24) {
        return toward(
            x() + (room.grown(-30).overlaps(hero.box().moved(0, -40)) ? side : -side) * 50);
      }
    }
    boolean clear = seen.threats().stream().noneMatch(it -> (it.box().x() - x()) * side > 0);
    if (seen.pose() == Boss.Pose.IDLE || seen.pose() == Boss.Pose.HURT) {
      return seen.threats().isEmpty() ? toward(room.centreX() + side * 20) : InputFrame.NONE;
    }
    return clear ? toward(room.centreX() + side * 175) : InputFrame.NONE;
  }

  private InputFrame strikeMoth() {
    boolean onWall = enraged();
    int perch = onWall ? seen.box().centreX() : room.centreX();
    boolean level = hero.box().y() < seen.box().bottom() - 4;
    if (level && distance(perch) < 60) {
      return dashing(toward(perch));
    }
    boolean settled = earlier.box().equals(seen.box());
    if (onWall) {
      return distance(perch) > 55 ? toward(perch) : jumpingIf(settled, InputFrame.NONE);
    }
    int side = x() < perch ? -1 : 1;
    if (hero.box().bottom() > room.bottom() - 42) {
      int ledge = perch + side * 120;
      return jumpingIf(distance(ledge) < 10, toward(ledge));
    }
    return jumpingIf(distance(perch) < 95, toward(perch));
  }

  /** Stands under its leap until it hangs still, runs out, jumps the wave, and dashes in. */
  private InputFrame foreman() {
    int foreman = seen.box().centreX();
    int out = Math.abs(foreman - room.centreX()) > 30 ? room.centreX() - foreman : x() - foreman;
    int refuge = foreman + (out < 0 ? -110 : 110);
    List<Threat> threats = seen.threats();
    for (int i = 0; i < threats.size() && threats.size() == earlier.threats().size(); i++) {
      Box then = earlier.threats().get(i).box();
      Box box = threats.get(i).box();
      int now = reckon(then, box);
      if (threats.get(i).kind() == Threat.Kind.WAVE && (x() - now) * (box.x() - then.x()) > -30) {
        return jumpingIf(distance(now) < 45, InputFrame.NONE);
      }
    }
    boolean hanging = seen.poseTicks() * lair.pace() > Ticks.of(lair.spec().windup());
    return switch (seen.pose()) {
      case OPEN -> {
        if (seen.poseTicks() < 2 * GLANCE || seen.hitsTaken() < play.boss().hitsTaken()) {
          yield InputFrame.NONE;
        }
        yield distance(foreman) < 60 ? dashing(toward(foreman)) : toward(foreman);
      }
      case ATTACK -> toward(refuge);
      case WINDUP -> hanging ? toward(refuge) : InputFrame.NONE;
      default -> toward(foreman + (x() < foreman ? -50 : 50));
    };
  }

  /** Steps out of each bolt's mark, and dashes into the orb. */
  private InputFrame storm() {
    List<Threat> threats = seen.threats();
    if (threats.isEmpty()) {
      int middle = room.centreX() + seen.facing() * 40;
      return seen.pose() == Boss.Pose.WINDUP ? toward(x()) : toward(middle);
    }
    Threat threat = threats.get(threats.size() / 2);
    if (threat.kind() == Threat.Kind.BOLT) {
      int mark = threat.box().centreX();
      return toward(mark + (distance(mark) > 11 ? Integer.signum(x() - mark) : seen.facing()) * 31);
    }
    if (threat.kind() != Threat.Kind.ORB || earlier.threats().isEmpty()) {
      return InputFrame.NONE;
    }
    int orb = reckon(earlier.threats().getFirst().box(), threat.box());
    boolean high = threat.box().bottom() < room.bottom() - 20;
    if (distance(orb) < 50 && (x() - orb) * seen.facing() > 0) {
      return dashing(toward(orb));
    }
    return jumpingIf(high && distance(orb) < 80, InputFrame.NONE);
  }

  /** Where something is by now, if it has gone on as it was seen to. */
  private static int reckon(Box then, Box seen) {
    return seen.centreX() + (seen.x() - then.x()) * REACTION / GLANCE;
  }

  private boolean enraged() {
    return seen.hitsTaken() >= Math.ceilDiv(lair.hits(), 2);
  }

  private int x() {
    return hero.box().centreX();
  }

  private int distance(int place) {
    return Math.abs(place - x());
  }

  private InputFrame toward(int place) {
    return distance(place) < 6 ? InputFrame.NONE : InputFrame.moving(place < x() ? -1 : 1, 0);
  }

  private InputFrame jumpingIf(boolean now, InputFrame move) {
    boolean held = last.held(Action.JUMP);
    return (hero.grounded() ? now && !held : held) ? move.pressing(Action.JUMP) : move;
  }

  private InputFrame dashing(InputFrame move) {
    return last.held(Action.DASH) ? move : move.pressing(Action.DASH);
  }
}
