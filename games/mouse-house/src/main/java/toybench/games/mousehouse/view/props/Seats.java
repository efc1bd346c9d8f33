package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.BLUE;
import static toybench.games.mousehouse.view.props.Colours.BROWN;
import static toybench.games.mousehouse.view.props.Colours.CREAM;
import static toybench.games.mousehouse.view.props.Colours.DAYLIGHT;
import static toybench.games.mousehouse.view.props.Colours.GOLD;
import static toybench.games.mousehouse.view.props.Colours.ORANGE;
import static toybench.games.mousehouse.view.props.Colours.SLATE;
import static toybench.games.mousehouse.view.props.Colours.STEEL;
import static toybench.games.mousehouse.view.props.Colours.TEAL;
import static toybench.games.mousehouse.view.props.Colours.WHITE;
import static toybench.games.mousehouse.view.props.Colours.YELLOW;
import static toybench.games.mousehouse.view.props.Colours.against;
import static toybench.games.mousehouse.view.props.Colours.darker;
import static toybench.games.mousehouse.view.props.Colours.lighter;

import java.util.List;
import toybench.games.mousehouse.rules.spec.Build;

/** Furniture to sit at or lie on, made part by part round its solids. */
final class Seats {
  private Seats() {}

  static void table(Sketch sketch, Box box, int paint) {
    List<Box> parts = box.parts(Build.TABLE);
    Block top = sketch.block(paint, parts.getFirst(), 0.12);
    Panel cloth = top.top().inset(1).fill(WHITE).inset(0.4);
    cloth.chequer(WHITE, paint == WHITE ? DAYLIGHT : lighter(paint, 0.55), 2.6, 14);
    legs(sketch, parts, paint);
  }

  static void chair(Sketch sketch, Box box, int paint) {
    List<Box> parts = box.parts(Build.CHAIR);
    Panel pad =
        sketch.block(paint, parts.getFirst(), 0.12).top().belowHead(0.9).inset(0.6).rounded(CREAM);
    pad.inset(0.8).grid(2, 2).forEach(each -> Motifs.diamond(each.spot(0.5, 0.5, 0.7, 0.7), paint));
    legs(sketch, parts, paint);
    // Slats stand proud of a thin panel, since a mouse cannot pass between them.
    Box back = parts.getLast();
    Block rail = sketch.block(paint, back.head(2.4), 0.15);
    rail.faces().forEach(face -> Motifs.heart(face.square(0.75).sticker(), against(paint)));
    Box below = back.belowHead(2.4);
    sketch.block(darker(paint, 0.4), below.across(0.02, 0.98).along(0.3, 0.7));
    int slats = 2 * Panel.count(back.width(), 3, 8) + 1;
    for (double slat = 0; slat < slats; slat += 2) {
      sketch.block(paint, below.across(slat / slats, (slat + 1) / slats));
    }
  }

  static void stool(Sketch sketch, Box box, int paint) {
    List<Box> parts = box.parts(Build.PEDESTAL);
    Round seat = sketch.round(paint, parts.getFirst());
    seat.side().foot(0.22).fill(STEEL);
    seat.within(0.86, CREAM);
    Motifs.flower(seat.within(0.8, lighter(paint, 0.3)).square(0.5), CREAM, YELLOW);
    Box foot = parts.get(2);
    Round stem = sketch.round(STEEL, parts.get(1).between(foot.top(), parts.get(1).top()));
    stem.side().band(0.55, 0.65).fill(SLATE);
    sketch.round(STEEL, foot).within(0.55, SLATE);
  }

  static void sofa(Sketch sketch, Box box, int paint) {
    List<Box> parts = box.parts(Build.SOFA);
    Box seat = parts.getFirst();
    sketch.block(BROWN, seat.foot(0.8).inset(0.35));
    Box frame = seat.aboveFoot(0.8);
    for (Panel side : sketch.block(darker(paint, 0.14), frame.belowHead(2.4), 0.2).sides()) {
      Motifs.teeth(side.foot(1).sticker(), GOLD, 1.6, 24);
    }
    Box upper = frame.head(2.4);
    sketch.block(paint, upper.along(0, 0.25));
    sketch.block(paint, upper.along(0.25, 1).across(0, 0.1));
    sketch.block(paint, upper.along(0.25, 1).across(0.9, 1));
    int places = Panel.count(box.width() * 0.8, 11, 8);
    Block back = sketch.block(paint, parts.get(1), 0.45);
    back.top().inset(0.3).rounded(lighter(paint, 0.4));
    back.back().inset(1).framed(darker(paint, 0.2), 0.2, paint);
    List<Panel> rests = back.front().across(0.1, 0.9).grid(places, 1);
    for (int place = 0; place < places; place++) {
      Box cushion =
          upper.along(0.25, 1).across(0.1 + 0.8 * place / places, 0.1 + 0.8 * (place + 1) / places);
      Block pad = sketch.block(paint, cushion);
      Panel top = pad.top().fill(paint).inset(0.15).rounded(lighter(paint, 0.4));
      pad.front().fill(darker(paint, 0.3)).inset(0.12).rounded(lighter(paint, 0.15));
      top.grid(2, 2).forEach(each -> Motifs.diamond(each.spot(0.5, 0.5, 0.8, 0.8), paint));
      Panel rest = rests.get(place).inset(0.2).rounded(lighter(paint, 0.18));
      Panel pillow = rest.spot(0.5, 0.2, 5, 5).raised(place % 2 == 0 ? YELLOW : TEAL, 0.3);
      Motifs.flower(pillow.square(0.7), WHITE, ORANGE);
    }
    for (Box arm : parts.subList(2, 4)) {
      Block rest = sketch.block(paint, arm, 0.45);
      rest.top().inset(0.3).rounded(lighter(paint, 0.4));
      rest.front().square(0.6).oval(GOLD);
    }
  }

  static void bed(Sketch sketch, Box box, int paint) {
    List<Box> parts = box.parts(Build.BED);
    Box base = parts.getFirst();
    double end = parts.get(1).depth() / box.depth();
    for (Box board : parts.subList(1, 3)) {
      Block face = sketch.block(paint, board.between(0, board.top()), 0.3);
      for (Panel side : face.faces()) {
        Panel inlay = side.band(0.55, 1).inset(0.7).rounded(lighter(paint, 0.25));
        inlay.columns(7, 5).forEach(each -> Motifs.star(each.square(0.7).sticker(), YELLOW));
      }
    }
    Box middle = base.along(end, 1 - end);
    for (Panel side : sketch.block(darker(paint, 0.15), middle.layer(0, 0.5).inset(0.2)).ends()) {
      side.columns(12, 6)
          .forEach(each -> each.inset(0.6).fill(paint).spot(0.5, 0.5, 0.9, 0.9).knob(CREAM, 0.4));
    }
    Box bedding = middle.layer(0.5, 1);
    Panel sheet = sketch.block(WHITE, bedding.along(0, 0.26)).top().fill(0xD9E8F7);
    sheet
        .columns(11, 6)
        .forEach(place -> place.inset(0.9).rounded(0xAFC6E6).inset(0.2).rounded(WHITE));
    Block quilt = sketch.block(BLUE, bedding.along(0.26, 1));
    quilt.top().head(2.4).fill(WHITE);
    // A quiet pattern, so that hazards on it stand out.
    Panel patchwork = quilt.top().belowHead(2.4).chequer(0x8FBBF5, 0xB4D2FA, 5.5, 6);
    patchwork.cells(5.5, 6).forEach(patch -> Motifs.diamond(patch.square(0.25), WHITE));
    quilt.ends().forEach(side -> Motifs.teeth(side.band(0.4, 1), DAYLIGHT, 3, 16));
  }

  private static void legs(Sketch sketch, List<Box> parts, int paint) {
    for (Box leg : parts.subList(1, 5)) {
      sketch.block(paint, leg.aboveFoot(0.9));
      sketch.block(CREAM, leg.foot(0.9));
    }
  }
}
