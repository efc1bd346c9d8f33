package toybench.games.oddarms.view.world;

import javafx.scene.Group;
import javafx.scene.Node;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Timing;
import toybench.engine.sim.Outcome;
import toybench.games.oddarms.rules.Arsenal;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Missile;
import toybench.games.oddarms.rules.Orbit;
import toybench.games.oddarms.rules.Weapon;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.view.looks.Outfit;
import toybench.ui.three.Copies;
import toybench.ui.three.Easing;
import toybench.ui.three.Spring;
import toybench.ui.three.Wash;

/** The hero's three weapons, at work in the fight or shown off beside it on the turntable. */
final class Arms {
  /** The height at which weapons and shots fly. */
  static final double FLIGHT = 1.1;

  private static final double SPIN = 15;
  private static final double SHOULDER_REACH = 1.95;
  private static final double SHOWN_SIZE = 3.9;
  private static final double SHOWN_REACH = 5.2;

  private final Copies orbiters = new Copies();
  private final Copies blades = new Copies();
  private final Copies shooter = new Copies();
  private final Group node = new Group(orbiters.node(), blades.node(), shooter.node());
  private final Pop bladePop = new Pop();
  private final Pop shooterPop = new Pop();
  private final Spring kick = new Spring();
  private final Vector3d perch = new Vector3d();

  private boolean armed = true;
  private boolean shooterShown;
  private double aim;
  private double facing;
  private double time;

  Arms() {
    node.setId("weapons");
  }

  Node node() {
    return node;
  }

  boolean armed() {
    return armed;
  }

  void setArmed(boolean shown) {
    if (shown && !armed) {
      bladePop.start();
      shooterPop.start();
    }
    armed = shown;
  }

  void dress(Arsenal arsenal, Outfit outfit) {
    orbiters.setModel(model(arsenal.orbit(), outfit));
    if (blades.setModel(model(arsenal.returning(), outfit))) {
      bladePop.start();
    }
    Model gun = model(arsenal.shooter(), outfit);
    shooterShown = gun != null;
    if (shooter.setModel(gun)) {
      shooterPop.start();
    }
  }

  void jumpTo(Fight fight) {
    aim = heading(fight.arsenal().shooter().aim());
    facing = aim;
    kick.settle();
    perch.set(SHOULDER_REACH, 0, 0);
  }

  void fire(Fight fight, Effects effects) {
    kick.kick(9);
    aim = heading(fight.arsenal().shooter().aim());
    effects.muzzle(
        fight.hero().x() + perch.x + Math.sin(aim),
        2.3,
        fight.hero().z() + perch.z + Math.cos(aim));
  }

  void draw(
      Fight fight,
      HeroView hero,
      Turntable table,
      Brushes brushes,
      double betweenTicks,
      boolean still,
      double seconds) {
    time += seconds;
    double bladeSize = bladePop.advance(still ? 0 : seconds);
    double shooterSize = shooterPop.advance(still ? 0 : seconds);
    kick.advance(0, seconds);
    if (table.presence() > 0.5) {
      double grown = Timing.ease(table.presence(), 0.7, 1);
      if (armed && grown > 0.02) {
        showOff(table, grown * bladeSize, grown * shooterSize, still ? 0 : time);
      }
    } else if (fight.outcome() == Outcome.RUNNING) {
      orbit(fight.arsenal().orbit(), hero, brushes, betweenTicks);
      spin(fight.arsenal().returning(), brushes, betweenTicks);
      if (shooterShown) {
        hover(hero, brushes, 1 - 1.9 * table.presence(), seconds);
      }
    }
    orbiters.finish();
    blades.finish();
    shooter.finish();
  }

  /** Turns the rules' angle, from +X toward +Z, into a heading from +Z toward +X. */
  static double heading(double angle) {
    return Math.PI / 2 - angle;
  }

  private void orbit(@Nullable Orbit orbit, HeroView hero, Brushes brushes, double betweenTicks) {
    if (orbit == null) {
      return;
    }
    double tail = Math.min(1.3, 4.5 / Math.max(1, orbit.missiles().size()));
    for (int i = 0; i < orbit.missiles().size(); i++) {
      Missile orbiter = orbit.missiles().get(i);
      double x = orbiter.x(betweenTicks);
      double z = orbiter.z(betweenTicks);
      double outward = Math.atan2(x - hero.x(), z - hero.z());
      centre(orbiters.place(x, FLIGHT, z, outward), orbiters);
      brushes.shadow(x, z, 0.6 * orbit.stats().hitRadius(), FLIGHT);
      brushes
          .over()
          .at(hero.x(), FLIGHT, hero.z())
          .light(Paint.SKY)
          .swoosh(
              orbit.stats().radius(),
              1.2 * orbit.stats().hitRadius(),
              0.45,
              outward,
              outward + tail);
    }
  }

  private void spin(Weapon returning, Brushes brushes, double betweenTicks) {
    double reach = returning.stats().hitRadius();
    for (int i = 0; i < returning.missiles().size(); i++) {
      Missile blade = returning.missiles().get(i);
      double x = blade.x(betweenTicks);
      double z = blade.z(betweenTicks);
      double turn = SPIN * time + blade.heading();
      centre(blades.place(x, FLIGHT, z, turn), blades);
      brushes.shadow(x, z, 0.7 * reach, FLIGHT);
      Wash over = brushes.over().at(x, FLIGHT, z).light(Paint.CREAM);
      over.swoosh(reach + 0.2, 0.25, 0.7, turn, turn - 2.4);
      over.swoosh(reach + 0.2, 0.25, 0.7, turn + Math.PI, turn + Math.PI - 2.4);
    }
  }

  /** It keeps to the side of the screen that it is shooting at, and crosses behind the hero. */
  private void hover(HeroView hero, Brushes brushes, double size, double seconds) {
    double side = Math.abs(Math.sin(aim)) > 0.5 ? Math.sin(aim) : perch.x;
    perch.x += (Math.copySign(SHOULDER_REACH, side) - perch.x) * Easing.catchUp(seconds, 0.14);
    facing += Math.IEEEremainder(aim - facing, 2 * Math.PI) * Easing.catchUp(seconds, 0.04);
    perch.z = -1.4 * Math.sqrt(Math.max(0, 1 - Math.abs(perch.x) / SHOULDER_REACH));
    double x = hero.x() + perch.x;
    double z = hero.z() + perch.z;
    double y = 0.75 * hero.height() + 0.12 * Timing.wave(time, 1.4);
    float give = (float) kick.give();
    centre(
        shooter
            .place(x, y, z, facing)
            .translate(0, 0, -1.3f * give)
            .rotateX(-0.8f * give)
            .scale((float) (0.85 * size * (1 + 0.4 * give))),
        shooter);
    brushes.shadow(x, z, 0.5, y);
  }

  private void showOff(Turntable table, double bladeSize, double shooterSize, double clock) {
    Matrix4f blade =
        beside(blades, table, -1, clock)
            .rotateY(0.3f)
            .rotateX(0.95f)
            .rotateY((float) (0.9 * clock));
    centre(blade.scale((float) (bladeSize * enlargement(blades))), blades);
    centre(
        beside(shooter, table, 1, clock + 1)
            .rotateY(-0.35f)
            .rotateX(0.15f)
            .scale((float) (shooterSize * enlargement(shooter))),
        shooter);
  }

  private static Matrix4f beside(Copies weapon, Turntable table, int side, double clock) {
    double y = Turntable.DECK + 0.55 * Turntable.HERO_HEIGHT + 0.25 * Timing.wave(clock, 2.8);
    return weapon
        .place(Turntable.X, y, Turntable.Z, table.heading())
        .translate((float) (side * SHOWN_REACH), 0, 0.4f);
  }

  private static double enlargement(Copies weapon) {
    Bounds box = weapon.bounds();
    return SHOWN_SIZE / Math.max(box.height(), Math.max(box.width(), box.depth()));
  }

  /** Models stand on their origin, but a weapon turns about its middle. */
  private static void centre(Matrix4f matrix, Copies weapon) {
    matrix.translate(0, -weapon.bounds().height() / 2, 0);
  }

  private static @Nullable Model model(@Nullable Weapon weapon, Outfit outfit) {
    return weapon == null ? null : outfit.models().get(Slot.weapon(weapon.id()));
  }
}
