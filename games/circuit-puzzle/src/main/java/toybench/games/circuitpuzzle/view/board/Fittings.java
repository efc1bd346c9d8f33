package toybench.games.circuitpuzzle.view.board;

import java.util.Collections;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** The parts as they sit on a board: their mounts, their state and their open pins. */
final class Fittings {
  private static final double SOCKET = 0.17;
  private static final double RIPPLE_SECONDS = 2;
  private static final Color LIVE_FILL = Inks.PANEL.interpolate(Inks.LIVE, 0.13);

  private final Shown shown;
  private final List<Part> parts;
  private final List<Spot> openPins;

  Fittings(Shown shown) {
    this.shown = shown;
    parts = shown.board().parts();
    Layout layout = shown.now().circuit().wiring().layout();
    List<Spot> pins = parts.stream().flatMap(part -> part.pins().stream()).toList();
    openPins =
        pins.stream()
            .filter(pin -> layout.arms(pin) == 0 && Collections.frequency(pins, pin) == 1)
            .toList();
  }

  /** The level's own parts are screwed to plates. */
  void mounts(Pen pen) {
    for (Part part : parts) {
      if (part.fixed()) {
        Rectangle2D room = Symbols.room(part);
        Scenery.framed(pen, room, 0.18, Inks.PLATE);
        Vec2 corner = Figures.corner(room);
        Vec2 size = Figures.size(room);
        // A gate's shape fills its left corners.
        double left = part.kind().isGate() ? size.x() - 0.17 : 0.17;
        Figures.from(
                corner,
                left,
                0.17,
                size.x() - 0.17,
                0.17,
                left,
                size.y() - 0.17,
                size.x() - 0.17,
                size.y() - 0.17)
            .stream()
            .distinct()
            .forEach(screw -> pen.disc(screw, 0.045, Inks.SLEEVE));
      }
    }
  }

  void draw(Pen pen) {
    parts.forEach(part -> draw(pen, part));
    parts.forEach(part -> part.pins().forEach(pin -> pen.disc(pin.point(), 0.1, ink(pin))));
    for (Spot pin : openPins) {
      pen.disc(pin.point(), SOCKET, Inks.BACKGROUND);
      pen.ring(pin.point(), SOCKET, ink(pin), 0.07);
    }
  }

  void animate(Pen pen, Motion motion) {
    if (!motion.reduced()) {
      double age = motion.clock() % RIPPLE_SECONDS / RIPPLE_SECONDS;
      double radius = SOCKET + 0.26 * (1 - (1 - age) * (1 - age));
      openPins.forEach(pin ->
          pen.ring(pin.point(), radius, Inks.faded(ink(pin), 0.55 * (1 - age) * (1 - age)), 0.04));
    }
    for (Part part : parts) {
      if (part.kind() == PartKind.SWITCH) {
        Color lever = shown.glows(part.pins().getLast()) ? Inks.LIVE : Inks.LABEL;
        symbol(pen, part).lever(motion.level(part), lever, ink(part.pins().getFirst()));
      } else if (part.kind() == PartKind.BULB && motion.level(part) > 0.01) {
        light(pen, part, motion.level(part), motion.breath());
      }
    }
  }

  private void draw(Pen pen, Part part) {
    Symbols symbol = symbol(pen, part);
    part.pins().forEach(pin -> symbol.lead(pin, ink(pin)));
    boolean on = shown.now().on(part);
    if (part.kind().isGate()) {
      boolean glows = on && !shown.concealed();
      symbol.body(glows ? Inks.LIVE : Inks.WIRE, glows ? LIVE_FILL : Inks.BACKGROUND);
      double size = part.kind() == PartKind.NOT ? 0.38 : 0.5;
      pen.text(
          part.kind().name(), new GateShape(part).middle(), size, glows ? Inks.LIVE : Inks.DIM);
    } else {
      boolean carries =
          part.kind() == PartKind.RESISTOR && part.pins().stream().allMatch(shown::glows);
      symbol.body(carries ? Inks.LIVE : Inks.WIRE, Inks.BACKGROUND);
    }
    if (part.kind() == PartKind.SWITCH) {
      pen.text(
          on ? "1" : "0",
          Figures.moved(part.at().point(), 0.38, 0.82),
          0.52,
          on ? Inks.LIVE : Inks.DIM);
    }
  }

  private static void light(Pen pen, Part bulb, double level, double breath) {
    Vec2 at = bulb.at().point();
    // Like a filament, it warms through orange to white.
    Color glass =
        Inks.BACKGROUND.interpolate(
            Inks.LAMP.interpolate(Inks.FILAMENT, level * level * level), level);
    pen.bloom(at, 1.2 + 1.5 * level, Inks.faded(Inks.LAMP, level * (0.85 + 0.15 * breath)));
    symbol(pen, bulb).glass(Inks.WIRE.interpolate(Inks.LAMP, level), glass);
    for (int ray = 0; ray < 12; ray++) {
      // None along its lead, or towards its ground.
      if (ray != 6 && Math.abs(ray - 3) > 1) {
        double angle = ray * Math.PI / 6;
        double reach = 0.64 + level * (ray % 2 == 1 ? 0.3 : 0.18);
        pen.line(
            List.of(Figures.around(at, 0.64, angle), Figures.around(at, reach, angle)),
            Inks.faded(Inks.FILAMENT, level),
            0.06);
      }
    }
  }

  private static Symbols symbol(Pen pen, Part part) {
    return new Symbols(pen, part, Symbols.STROKE);
  }

  private Color ink(Spot pin) {
    return shown.glows(pin) ? Inks.LIVE : Inks.WIRE;
  }
}
