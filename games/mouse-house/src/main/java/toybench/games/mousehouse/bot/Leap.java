package toybench.games.mousehouse.bot;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Quest;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.ghost.atlas.Atlas;
import toybench.games.mousehouse.rules.ghost.atlas.Attempt;
import toybench.games.mousehouse.rules.ghost.atlas.Gait;
import toybench.games.mousehouse.rules.ghost.atlas.Link;
import toybench.games.mousehouse.rules.ghost.atlas.Perch;
import toybench.games.mousehouse.rules.mouse.Action;
import toybench.games.mousehouse.rules.mouse.Body;
import toybench.games.mousehouse.rules.mouse.Mouse;
import toybench.games.mousehouse.rules.spec.Tuning;

/**
 * To get across one gap that the atlas has no hop for, by any means, and stand somewhere new.
 *
 * @param known the indices of the perches that are not new
 */
record Leap(Link shot, Atlas atlas, BitSet known) implements Quest<Race> {
  private static final int HEADINGS = 12;

  /** How far from the gap a try may stray, as for a run-up. */
  private static final double STRAYING = 8;

  private static final double CELL = 0.5;

  @Override
  public String name() {
    return "leap";
  }

  /** All round the compass, starting from straight across, which is tried the most. */
  @Override
  public List<InputFrame> moves() {
    Vec3 across = shot.to().at().minus(shot.from().at());
    double bearing = StrictMath.atan2(across.z(), across.x());
    List<InputFrame> moves = new ArrayList<>(List.of(InputFrame.NONE));
    for (int heading = 0; heading < HEADINGS; heading++) {
      double angle = bearing + 2 * Math.PI * heading / HEADINGS;
      InputFrame run = InputFrame.moving(StrictMath.cos(angle), StrictMath.sin(angle));
      int weight = heading == 0 ? 4 : 1;
      moves.addAll(Collections.nCopies(weight, run));
      moves.addAll(Collections.nCopies(2 * weight, run.pressing(Action.JUMP)));
    }
    return moves;
  }

  @Override
  public boolean fulfilled(Race race) {
    if (race.outcome() != Outcome.RUNNING) {
      return race.outcome() == Outcome.WON;
    }
    Mouse mouse = race.mouse();
    if (mouse.state() != Mouse.State.RUNNING
        || !(mouse.body().grounded() || Attempt.thrown(mouse))) {
      return false;
    }
    Perch perch = atlas.under(mouse.body().at());
    return perch != null
        && !known.get(perch.index())
        && new Attempt(mouse.body(), perch, Gait.WALK, 1)
            .safeFor(Ticks.PER_SECOND / 4, mouse, race.course(), race.tick() + 1);
  }

  @Override
  public boolean failed(Race race) {
    Body body = race.mouse().body();
    return race.mouse().state() != Mouse.State.RUNNING
        || body.y() < Math.min(shot.from().at().y(), shot.to().at().y()) - 2
        || shot.to().distanceTo(body.x(), body.z()) > shot.to().distanceTo(shot.from()) + STRAYING;
  }

  @Override
  public long cell(Race race) {
    Body body = race.mouse().body();
    long cell = Math.round(body.x() / CELL);
    cell = cell * 4096 + Math.round(body.z() / CELL);
    cell = cell * 4096 + Math.round(body.y() / CELL);
    cell = cell * 64 + Math.round(body.speedY() / 4);
    return cell * 16 + Math.round(body.pace() / 4);
  }

  /** By how near the landing its flight would end if it held the jump and flew straight there. */
  @Override
  public double progress(Race race) {
    Body body = race.mouse().body();
    Tuning.Moves moves = race.course().tuning().mouse();
    double upward = body.grounded() ? moves.jumpSpeed() : body.speedY();
    double spare = upward * upward - 2 * moves.gravity() * (shot.to().at().y() - body.y());
    double airtime = (upward + Math.copySign(Math.sqrt(Math.abs(spare)), spare)) / moves.gravity();
    double running = shot.to().distanceTo(body.x(), body.z()) / moves.runSpeed();
    return Ticks.PER_SECOND * (3 * Math.min(0, airtime - running) - 2 * running);
  }

  @Override
  public Vec3 place(Race race) {
    return race.mouse().body().at();
  }

  @Override
  public String describe(Race race) {
    return WinQuest.describe(place(race), race.course());
  }
}
