package toybench.games.oddarms.view.world;

import javafx.scene.Group;
import javafx.scene.Node;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Timing;
import toybench.engine.sim.Outcome;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Missile;
import toybench.games.oddarms.rules.Shooter;
import toybench.ui.three.Copies;
import toybench.ui.three.Wash;

/** What the shooter has in the air. */
final class Shots {
  private static final double SMOKE_SECONDS = 0.035;
  private static final int CRUST = 0xB5651D;
  private static final int CRUMB = 0xF7D794;

  private final Copies rockets = copies(rocket());
  private final Copies toast = copies(toast());
  private final Copies tea = copies(tea());
  private final Group node = new Group(rockets.node(), toast.node(), tea.node());
  private double sinceSmoke;

  Shots() {
    node.setId("shots");
  }

  Node node() {
    return node;
  }

  void draw(Fight fight, Brushes brushes, Effects effects, double betweenTicks, double seconds) {
    Shooter shooter = fight.arsenal().shooter();
    sinceSmoke += seconds;
    boolean smoking = sinceSmoke >= SMOKE_SECONDS;
    sinceSmoke %= SMOKE_SECONDS;
    int flying = fight.outcome() == Outcome.RUNNING ? shooter.missiles().size() : 0;
    for (int i = 0; i < flying; i++) {
      Missile shot = shooter.missiles().get(i);
      draw(shot, shooter, brushes, betweenTicks);
      if (smoking && shot.travelled() > 1.5) {
        effects.trail(shooter.shot().ammo(), shot.x(0), Arms.FLIGHT, shot.z(0));
      }
    }
    rockets.finish();
    toast.finish();
    tea.finish();
  }

  private void draw(Missile shot, Shooter shooter, Brushes brushes, double betweenTicks) {
    double x = shot.x(betweenTicks);
    double z = shot.z(betweenTicks);
    double flown = shot.travelled();
    double heading = Arms.heading(shot.heading());
    // It swells as it leaves the shoulder, and dwindles at the end of its range.
    double y = Arms.FLIGHT + 1.1 * (1 - Timing.ease(flown, 0, 4));
    float size =
        (float)
            (0.3
                + 0.7
                    * Timing.hold(
                        flown, 0, 1.5, shooter.stats().radius() - 1.2, shooter.stats().radius()));
    float wobble = (float) Math.sin(2.2 * flown + 9 * shot.heading());
    Wash over = brushes.over().at(x, y, z);
    switch (shooter.shot().ammo()) {
      case ROCKET -> {
        rockets.place(x, y, z, heading).rotateZ(0.25f * wobble).scale(size);
        over.light(Paint.FLAME).ray(heading, -0.5, 0.55, 1, -1.9 - 0.3 * wobble, 0, 0.3);
      }
      case TOAST -> {
        toast.place(x, y, z, heading + 0.7 * flown).rotateX(0.25f * wobble).scale(size);
        over.light(Paint.FLAME).ray(heading, -0.4, 0.7, 0.5, -Math.min(flown, 2.8), 0.1, 0);
      }
      case TEA ->
          tea.place(x, y, z, heading)
              .scale(size * (1 - 0.12f * wobble), size, size * (1 + 0.18f * wobble));
      case BUBBLE ->
          brushes
              .air()
              .upright(
                  Stamp.BUBBLE.cell(), x, y + 0.15 * wobble, z, size * (0.62 + 0.05 * wobble), 0);
    }
    brushes.shadow(x, z, 0.35 * size, y);
  }

  private static Copies copies(ModelBuilder builder) {
    Copies copies = new Copies();
    copies.setModel(builder.build());
    return copies;
  }

  private static ModelBuilder rocket() {
    return new ModelBuilder()
        .gloss(0.8)
        .add(Paint.GOLD, Shapes.ellipsoid(0.38, 0.32, 0.52, 10))
        .add(Paint.GOLD, Shapes.sphere(0.29, 10).at(0, 0.34, 0.34))
        .add(Paint.FLAME, Shapes.ellipsoid(0.18, 0.07, 0.2, 6).at(0, 0.3, 0.66))
        .add(Paint.INK, Shapes.sphere(0.06, 5).at(0.18, 0.48, 0.5).pairedX())
        .add(
            Paint.CREAM,
            Shapes.ellipsoid(0.3, 0.06, 0.2, 6).turnedY(35).at(0.45, 0.05, -0.15).pairedX())
        .add(Paint.SKY, Shapes.cylinder(0.2, 0.3, 8).turnedX(90).at(0, 0, -0.55));
  }

  private static ModelBuilder toast() {
    Outline slice =
        Outline.from(-0.42, -0.5)
            .to(0.42, -0.5)
            .to(0.42, 0.12)
            .to(0.54, 0.26)
            .to(0.48, 0.46)
            .to(0.22, 0.55)
            .to(-0.22, 0.55)
            .to(-0.48, 0.46)
            .to(-0.54, 0.26)
            .to(-0.42, 0.12);
    return new ModelBuilder()
        .add(CRUST, slice.extruded(0.18).turnedX(90))
        .add(CRUMB, slice.extruded(0.21).scaled(0.8, 0.82, 1).turnedX(90))
        .add(Paint.GOLD, Shapes.box(0.28, 0.3, 0.24).turnedY(20));
  }

  private static ModelBuilder tea() {
    return new ModelBuilder()
        .gloss(1)
        .add(Paint.TEA, Shapes.sphere(0.52, 12))
        .add(Paint.TEA, Shapes.cone(0.42, 0.8, 10).turnedX(-90).at(0, 0, -0.68));
  }
}
