package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.BLUE;
import static toybench.games.mousehouse.view.props.Colours.BROWN;
import static toybench.games.mousehouse.view.props.Colours.CREAM;
import static toybench.games.mousehouse.view.props.Colours.GREEN;
import static toybench.games.mousehouse.view.props.Colours.INK;
import static toybench.games.mousehouse.view.props.Colours.RED;
import static toybench.games.mousehouse.view.props.Colours.SLATE;
import static toybench.games.mousehouse.view.props.Colours.STEEL;
import static toybench.games.mousehouse.view.props.Colours.WHITE;
import static toybench.games.mousehouse.view.props.Colours.YELLOW;
import static toybench.games.mousehouse.view.props.Colours.against;
import static toybench.games.mousehouse.view.props.Colours.darker;
import static toybench.games.mousehouse.view.props.Colours.lighter;

import java.util.List;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** Round things from the kitchen, each filled or lidded level with its rim. */
final class Crockery {
  private static final int CHINA_SHADE = 0xDDE6EE;

  private Crockery() {}

  static void mug(Sketch sketch, Box box, int paint) {
    Round mug = sketch.round(paint, box);
    mug.side().head(0.22).fill(WHITE);

    for (Panel place : mug.side().belowHead(0.22).grid(4, 1)) {
      Motifs.heart(place.square(0.5).sticker(), against(paint));
    }
    mug.top().fill(WHITE);
    Motifs.heart(mug.within(0.84, 0x93552E).square(0.45), CREAM);
    double reach = Math.min(0.68, box.least() * 0.3);
    double rise = Math.min(box.height() * 0.26, 2.5);
    double wall = box.width() * 0.48;
    double middle = box.height() * 0.48;
    double wire = reach * 0.28;
    sketch.add(
        paint,
        Tube.from(wall, middle + rise, 0, wire)
            .to(wall + reach, middle + rise * 0.65, 0, wire)
            .to(wall + reach, middle - rise * 0.5, 0, wire)
            .to(wall, middle - rise, 0, wire)
            .shape(5, 2));
  }

  static void tin(Sketch sketch, Box box, int paint) {
    int tins = Panel.count(box.height(), box.width() * 1.1, 5);
    Round tin = sketch.round(STEEL, box);
    for (Panel each : tin.side().grid(1, tins)) {
      Panel label = each.band(0.1, 0.9).fill(paint);
      for (Panel place : label.grid(3, 1)) {
        Motifs.fish(place.square(0.9).sticker(), against(paint));
      }
    }
    tin.top().fill(WHITE);
    tin.within(0.88, 0xA9B7C6);
    tin.within(0.8, STEEL).part(0.32, 0.14, 0.68, 0.56).oval(SLATE).square(0.55).oval(STEEL);
  }

  static void jar(Sketch sketch, Box box, int paint) {
    Round lid = sketch.round(WHITE, box.head(0.7));
    lid.side().chequer(WHITE, RED, lid.side().width() / 16, 16);
    lid.top().chequer(WHITE, lighter(RED, 0.3), box.width() / 5, 5);
    Box below = box.belowHead(0.7);
    sketch.round(0xCDEFF5, below.head(0.4).inset(0.2));
    Round glass = sketch.round(darker(paint, 0.12), below.belowHead(0.4));
    glass.side().foot(0.2).fill(0xCDEFF5);
    for (Panel place : glass.side().grid(3, 1)) {
      Motifs.strawberry(place.part(0.15, 0.22, 0.85, 0.82).sticker().fill(CREAM).square(0.75));
    }
  }

  static void plates(Sketch sketch, Box box, int paint) {
    int count = Panel.count(box.height(), 0.65, 10);
    double each = box.height() / count;
    double radius = box.width() / 2;
    double foot = radius - Math.min(0.55, radius / 4);
    Shape underside = lathe(Outline.from(foot, 0).to(radius, each * 0.6), radius);
    Shape rim = lathe(Outline.from(radius, each * 0.6).to(radius, each).to(foot, each), radius);
    sketch.add(CHINA_SHADE, lathe(Outline.from(0, 0).to(foot, 0), radius));
    for (int plate = 0; plate < count; plate++) {
      sketch.add(CHINA_SHADE, underside.at(0, plate * each, 0));
      if (plate < count - 1) {
        sketch.add(plate % 2 == count % 2 ? WHITE : paint, rim.at(0, plate * each, 0));
      }
    }
    Round top = sketch.round(paint, box.between(box.height() - each * 0.4, box.height()));
    top.within(0.9, WHITE);
    top.within(0.66, CHINA_SHADE);
    Motifs.flower(top.within(0.6, WHITE).square(0.6), paint == WHITE ? BLUE : paint, YELLOW);
  }

  static void pot(Sketch sketch, Box box, int paint) {
    Round rim = sketch.round(STEEL, box.head(0.35));
    Panel soup = rim.within(0.88, 0xFFA63D);
    for (int bit = 0; bit < 7; bit++) {
      double far = bit % 2 == 0 ? 0.32 : 0.17;
      double x = Motifs.x(bit * 0.9, far);
      double y = Motifs.y(bit * 0.9, far);
      soup.part(x - 0.05, y - 0.05, x + 0.05, y + 0.05)
          .rounded(List.of(GREEN, RED, CREAM).get(bit % 3));
    }
    Round body = sketch.round(paint, box.belowHead(0.35).inset(0.1));
    body.side().foot(0.35).fill(INK);
    body.side().grid(8, 1).forEach(place -> place.square(0.35).sticker().oval(against(paint)));
    double size = Math.min(1, box.least() / 3);
    Box handle = new Box(box.width() / 2, box.height() * 0.72, 0, size, 0.35 * size, 1.8 * size);
    sketch.block(INK, handle);
    sketch.block(
        INK, new Box(-handle.x(), handle.bottom(), 0, size, handle.height(), handle.depth()));
  }

  /** Its plant is a flat rosette, which can be stood on. */
  static void flowerpot(Sketch sketch, Box box, int paint) {
    Round rim = sketch.round(lighter(paint, 0.12), box.head(1));
    Motifs.teeth(rim.side().band(0.25, 0.75).sticker(), CREAM, rim.side().width() / 16, 16);
    Panel soil = rim.within(0.86, BROWN);
    for (int leaf = 0; leaf < 6; leaf++) {
      double angle = Math.PI * leaf / 3;
      soil.polygon(
          leaf % 2 == 0 ? GREEN : lighter(GREEN, 0.3),
          0.5,
          0.5,
          Motifs.x(angle - 0.42, 0.3),
          Motifs.y(angle - 0.42, 0.3),
          Motifs.x(angle, 0.48),
          Motifs.y(angle, 0.48),
          Motifs.x(angle + 0.42, 0.3),
          Motifs.y(angle + 0.42, 0.3));
    }
    Motifs.flower(soil.square(0.42), WHITE, YELLOW);
    Box body = box.belowHead(1);
    double foot = body.inset(0.5).width() / 2;
    Outline wall = Outline.from(0, 0).to(foot, 0).to(body.inset(0.12).width() / 2, body.top());
    sketch.add(paint, lathe(wall, box.width() / 2).creased(10));
  }

  /** Spins a line, with its corners in line with those of a cylinder of this radius. */
  private static Shape lathe(Outline line, double radius) {
    int sides = Round.sides(radius);
    return line.spun(sides).turnedY(180.0 / sides);
  }
}
