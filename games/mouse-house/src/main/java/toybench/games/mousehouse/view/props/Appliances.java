package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.BLUE;
import static toybench.games.mousehouse.view.props.Colours.BROWN;
import static toybench.games.mousehouse.view.props.Colours.CREAM;
import static toybench.games.mousehouse.view.props.Colours.DAYLIGHT;
import static toybench.games.mousehouse.view.props.Colours.GOLD;
import static toybench.games.mousehouse.view.props.Colours.GREEN;
import static toybench.games.mousehouse.view.props.Colours.INK;
import static toybench.games.mousehouse.view.props.Colours.ORANGE;
import static toybench.games.mousehouse.view.props.Colours.PINK;
import static toybench.games.mousehouse.view.props.Colours.SLATE;
import static toybench.games.mousehouse.view.props.Colours.STEEL;
import static toybench.games.mousehouse.view.props.Colours.WHITE;
import static toybench.games.mousehouse.view.props.Colours.YELLOW;
import static toybench.games.mousehouse.view.props.Colours.against;
import static toybench.games.mousehouse.view.props.Colours.darker;
import static toybench.games.mousehouse.view.props.Colours.lighter;

import java.util.List;
import toybench.games.mousehouse.rules.spec.Build;

/** Things that are plugged in or wound up. */
final class Appliances {
  private Appliances() {}

  static void fridge(Sketch sketch, Box box, int paint) {
    Block body = sketch.block(paint, box, 0.4);
    body.top().inset(0.6).rounded(lighter(paint, 0.45));
    Panel front = body.front();
    vent(front.foot(2).fill(INK).inset(0.4), SLATE, 2);
    Panel doors = front.aboveFoot(2).fill(darker(paint, 0.5));
    Panel lower = doors.band(0, 0.66).inset(0.2).raised(paint, 0.15);
    Panel upper = doors.band(0.66, 1).inset(0.2).raised(paint, 0.15);
    lower.spot(0.1, 0.8, 0.8, 7).raised(WHITE, 0.35);
    upper.spot(0.1, 0.3, 0.8, 4.5).raised(WHITE, 0.35);
    upper.spot(0.5, 0.85, 5, 0.9).sticker().rounded(STEEL);
    for (int letter = 0; letter < 3; letter++) {
      Panel magnet = upper.spot(0.38 + 0.2 * letter, 0.4 + 0.08 * (letter % 2), 2.6, 2.6);
      Motifs.letter(
          magnet.sticker(), List.of(DAYLIGHT, YELLOW, lighter(GREEN, 0.3)).get(letter), letter);
    }
    Panel drawing = lower.spot(0.6, 0.72, 6.5, 7).sticker().fill(WHITE);
    Motifs.cat(drawing.square(0.65), ORANGE);
    drawing.spot(0.5, 1, 1, 1).knob(BLUE, 0.25);
    note(lower.spot(0.42, 0.3, 4.5, 5.5));
    Motifs.star(lower.spot(0.8, 0.2, 2.6, 2.6).sticker(), YELLOW);
    for (Panel side : body.ends()) {
      side.foot(2).fill(darker(paint, 0.3));
      note(side.spot(0.4, 0.75, 4.5, 5.5));
      Motifs.heart(side.spot(0.7, 0.5, 2.6, 2.6).sticker(), PINK);
      Motifs.fish(side.spot(0.35, 0.3, 3.6, 3.6).sticker(), DAYLIGHT);
    }
    vent(body.back().inset(1.5).fill(INK).inset(0.6), SLATE, 14);
  }

  static void cooker(Sketch sketch, Box box, int paint) {
    Block hob = sketch.block(STEEL, box.head(0.7), 0.15);
    for (Panel place : hob.top().fill(WHITE).inset(0.5).cells(6, 4)) {
      place.square(0.82).oval(INK).square(0.7).oval(SLATE).square(0.6).oval(INK);
    }
    Block body = sketch.block(paint, box.belowHead(0.7).inset(0.1));
    for (Panel dial : body.front().head(2.8).fill(CREAM).columns(2.8, 10)) {
      dial.spot(0.5, 0.5, 1.5, 1.5).knob(INK, 0.4).part(0.43, 0.5, 0.57, 0.92).fill(WHITE);
    }
    body.front().foot(1.2).fill(INK);
    for (Panel oven : body.front().belowHead(2.8).aboveFoot(1.2).columns(14, 5)) {
      Panel door = oven.inset(0.4).framed(darker(paint, 0.45), 0.15, paint);
      door.head(2.4).spot(0.5, 0.5, 9, 0.55).raised(STEEL, 0.45);
      Panel glass = door.belowHead(1.4).inset(1.3).rounded(INK).inset(0.5).rounded(0xFFB347);
      glass.band(0.27, 0.3).fill(BROWN);
      Panel pie = glass.band(0.3, 0.9).spot(0.5, 0, 5.5, 2.4).sticker();
      pie.polygon(WHITE, 0.12, 0, 0.88, 0, 1, 0.45, 0, 0.45);
      pie.polygon(BROWN, 0.03, 0.45, 0.97, 0.45, 0.8, 0.85, 0.5, 1, 0.2, 0.85);
    }
    for (Panel side : body.sidesButFront()) {
      side.foot(1.2).fill(INK);
      vent(side.aboveFoot(1.2).inset(1).fill(darker(paint, 0.14)).spot(0.5, 0.8, 6, 3), INK, 4);
    }
  }

  static void television(Sketch sketch, Box box, int paint) {
    Block body = sketch.block(paint, box, 0.35);
    Panel front = body.front().inset(0.4).fill(CREAM);
    Panel screen = front.across(0, 0.78).inset(0.4).fill(INK).inset(0.45);
    Motifs.landscape(screen);
    Motifs.cat(screen.part(0.3, 0.05, 0.7, 0.62).square(1).sticker(), ORANGE);
    Panel controls = front.across(0.78, 0.98);
    for (Panel dial : controls.band(0.45, 0.95).grid(1, 2)) {
      dial.spot(0.5, 0.5, 1.7, 1.7).knob(INK, 0.4).part(0.44, 0.1, 0.56, 0.9).fill(WHITE);
    }
    vent(controls.part(0.1, 0.06, 0.9, 0.4), BROWN, 5);
    for (Panel side : body.sidesButFront()) {
      vent(side.inset(1.2).fill(darker(paint, 0.15)).part(0.15, 0.4, 0.85, 0.9), INK, 5);
    }
    // The aerial is folded flat.
    Panel aerial = body.top().inset(0.4).fill(lighter(paint, 0.45)).square(0.85);
    aerial.line(SLATE, 0.04, 0, 0.9, 0.5, 0.2, 1, 0.9).dot(INK, 0.5, 0.2, 0.14);
  }

  static void speaker(Sketch sketch, Box box, int paint) {
    Block body = sketch.block(paint, box, 0.2);
    Panel front = body.front().inset(0.3).fill(INK);
    for (Panel unit : front.columns(front.height() * 0.7, 5)) {
      unit.band(0.02, 0.62)
          .square(0.88)
          .oval(STEEL)
          .square(0.84)
          .oval(SLATE)
          .square(0.4)
          .knob(YELLOW, 0.2);
      unit.band(0.62, 0.98).square(0.7).oval(STEEL).square(0.55).oval(SLATE);
    }
    for (Panel side : body.sidesButFront()) {
      Panel note = side.square(0.6).sticker();
      note.line(against(paint), 0.1, 0.5, 0.25, 0.5, 0.92, 0.82, 0.72)
          .dot(against(paint), 0.35, 0.22, 0.21);
    }
    Panel top = body.top().inset(0.3).fill(lighter(paint, 0.45));
    top.square(0.5).oval(INK).polygon(WHITE, 0.38, 0.28, 0.75, 0.5, 0.38, 0.72);
  }

  /** A grandfather clock. */
  static void clock(Sketch sketch, Box box, int paint) {
    double hood = 1 - Math.min(0.4, box.width() * 1.1 / box.height());
    Box head = box.layer(hood, 1);
    sketch.block(GOLD, head.head(0.7), 0.15).top().inset(0.4).fill(lighter(paint, 0.4));
    Block dial = sketch.block(paint, head.belowHead(0.7).inset(0.1));
    Motifs.clockFace(dial.front().square(0.92).sticker(), GOLD);
    dial.sidesButFront().forEach(side -> Motifs.star(side.square(0.55).sticker(), GOLD));
    Block trunk = sketch.block(darker(paint, 0.12), box.layer(0.2, hood).inset(0.35));
    Panel window = trunk.front().inset(1).framed(GOLD, 0.25, darker(paint, 0.7));
    window.part(0.47, 0.25, 0.53, 1).fill(GOLD);
    window.band(0.05, 0.45).square(0.7).knob(GOLD, 0.15).square(0.6).oval(YELLOW);
    window.part(0.14, 0.6, 0.3, 0.8).fill(YELLOW);
    window.part(0.7, 0.7, 0.86, 0.9).fill(YELLOW);
    trunk.sidesButFront().forEach(side -> side.inset(1).framed(GOLD, 0.15, paint));
    for (Panel side : sketch.block(paint, box.layer(0, 0.2), 0.2).sides()) {
      Motifs.diamond(
          side.inset(0.9).framed(GOLD, 0.15, darker(paint, 0.2)).square(0.5).sticker(), GOLD);
    }
  }

  static void lamp(Sketch sketch, Box box, int paint) {
    List<Box> parts = box.parts(Build.LAMP);
    Box drum = parts.getFirst();
    sketch.brighten(1.5);
    Round shade = sketch.round(0xFFF0A8, drum);
    shade.side().head(0.5).fill(paint);
    shade.side().foot(0.5).fill(paint);
    for (Panel place : shade.side().grid(8, 1)) {
      Motifs.diamond(place.square(0.5).sticker(), paint);
    }
    shade.top().fill(paint);
    Panel glow = shade.within(0.88, 0xFFE680);
    glow.line(GOLD, 0.035, 0.03, 0.5, 0.97, 0.5).line(GOLD, 0.035, 0.5, 0.03, 0.5, 0.97);
    shade.within(0.36, WHITE);
    Box foot = parts.get(2);
    sketch.round(GOLD, parts.get(1).between(foot.top(), drum.bottom()));
    sketch.round(paint, foot);
  }

  private static void note(Panel place) {
    Panel paper = place.sticker().fill(0xFFF6B0);
    Motifs.writing(paper.part(0.15, 0.1, 0.85, 0.75), SLATE, 4);
    paper.spot(0.5, 1, 0.9, 0.9).knob(GREEN, 0.25);
  }

  private static void vent(Panel place, int colour, int slats) {
    place.grid(1, slats).forEach(slat -> slat.band(0.28, 0.72).fill(colour));
  }
}
