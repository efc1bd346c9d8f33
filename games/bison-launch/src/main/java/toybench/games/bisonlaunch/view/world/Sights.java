package toybench.games.bisonlaunch.view.world;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import toybench.games.bisonlaunch.rules.Bison;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Thing;
import toybench.games.bisonlaunch.rules.spec.Tile;
import toybench.ui.three.Sketch;
import toybench.ui.three.Stamps;

/** Shows where a slam would land, what it would hit and, on request, what collides. */
final class Sights {
  private static final int CIRCLE_QUADS = 16;
  private static final double DASH = 1.1;

  private final Director view;
  private final Stamps stamps;
  private final Sketch line = new Sketch(96, Color.WHITE);
  private final Sketch colliders = new Sketch(256 * CIRCLE_QUADS, Color.web("#00ff90"));

  Sights(Director view, Stamps stamps) {
    this.view = view;
    this.stamps = stamps;
    line.face(Director.TO_VIEWER);
    colliders.face(Director.TO_VIEWER);
  }

  /** What a slam begun now would bounce off, if any. */
  static @Nullable Thing targetOf(Flight flight) {
    Bison bison = flight.bison();
    Thing target = null;
    double highest = Bison.RADIUS;
    List<Thing> things = flight.track().things();
    for (int index = 0; index < things.size(); index++) {
      Thing thing = things.get(index);
      double touch = Bison.RADIUS + thing.tile().radius();
      double aside = (thing.x() - bison.x()) / (touch + flight.tuning().slam().reach());
      if ((thing.tile().enemy() || thing.tile() == Tile.SWEET) && Math.abs(aside) < 1) {
        double half = touch * Math.sqrt(1 - aside * aside);
        if (thing.y() - half <= bison.y() && thing.y() + half > highest) {
          highest = thing.y() + half;
          target = thing;
        }
      }
    }
    return target;
  }

  Node line() {
    return line.node();
  }

  Node colliders() {
    return colliders.node();
  }

  /** He is at a height over the origin. */
  void draw(Flight flight, double y) {
    if (flight.stage() != Flight.Stage.AIMING) {
      double size = 1.2 + 1 / (1 + 0.15 * y);
      stamps.flat(Sheet.SHADOW, 0, 0.02, 0, size, size);
    }
    if (flight.stage() == Flight.Stage.FLYING && !flight.bison().scraping()) {
      Thing target =
          flight.bison().diving() || flight.tank().canLight(flight.tuning().tank())
              ? targetOf(flight)
              : null;
      line.setOpacity(target == null ? 0.5 : 0.95);
      double width = 0.006 * view.height();
      for (double low = 0.3; low < y - Bison.RADIUS - DASH; low += DASH) {
        line.moveTo(0, low, 0, width);
        line.lineTo(0, low + DASH / 2, 0, width);
      }
      stamps.flat(Sheet.LANDING, 0, 0.05, 0, 1.9, 2.4);
      if (target != null) {
        double x = target.x() - view.origin();
        stamps.upright(Sheet.TARGET, x, target.y() + 0.6, 2, 2, 0);
        stamps.upright(Sheet.ARROW, x, target.y() + 3.3, 2.2, 0.8, 0);
      }
    }
    line.finish();
  }

  void drawColliders(Flight flight, double y) {
    oval(
        0,
        y,
        Bison.RADIUS + (flight.bison().diving() ? flight.tuning().slam().reach() : 0),
        Bison.RADIUS);
    colliders.moveTo(view.left(), 0, 0, 0.1);
    colliders.lineTo(view.right(), 0, 0, 0.1);
    for (Thing thing : flight.track().things()) {
      if (view.sees(thing.x(), 2)) {
        oval(thing.x() - view.origin(), thing.y(), thing.tile().radius(), thing.tile().radius());
      }
    }
    colliders.finish();
  }

  private void oval(double x, double y, double wide, double tall) {
    colliders.moveTo(x + wide, y, 0, 0.1);
    for (int quad = 1; quad <= CIRCLE_QUADS; quad++) {
      double angle = 2 * Math.PI * quad / CIRCLE_QUADS;
      colliders.lineTo(x + wide * Math.cos(angle), y + tall * Math.sin(angle), 0, 0.1);
    }
  }
}
