package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.BROWN;
import static toybench.games.mousehouse.view.props.Colours.CREAM;
import static toybench.games.mousehouse.view.props.Colours.GREEN;
import static toybench.games.mousehouse.view.props.Colours.ORANGE;
import static toybench.games.mousehouse.view.props.Colours.RED;
import static toybench.games.mousehouse.view.props.Colours.SLATE;
import static toybench.games.mousehouse.view.props.Colours.WHITE;
import static toybench.games.mousehouse.view.props.Colours.WOOD;
import static toybench.games.mousehouse.view.props.Colours.YELLOW;
import static toybench.games.mousehouse.view.props.Colours.against;
import static toybench.games.mousehouse.view.props.Colours.darker;
import static toybench.games.mousehouse.view.props.Colours.lighter;

/** Food, and what lies about with it. */
final class Groceries {
  private static final int CRUST = 0xD48A3A;

  private Groceries() {}

  static void cereal(Sketch sketch, Box box, int paint) {
    Block carton = sketch.block(paint, box);
    for (Panel face : carton.faces()) {
      Panel poster = face.spot(0.5, 0.5, 400, 540).part(-0.03, -0.03, 1.03, 1.03);
      Panel banner = poster.part(0.02, 0.8, 0.98, 0.98).sticker().rounded(against(paint));
      for (Panel hoop : banner.inset(0.1).grid(3, 1)) {
        hoop.square(0.95).oval(ORANGE).part(0.35, 0.35, 0.65, 0.65).fill(against(paint));
      }
      Motifs.cat(
          poster.part(0.16, 0.3, 0.84, 0.8).sticker(),
          paint == YELLOW || paint == ORANGE ? BROWN : YELLOW);
      Panel bowl = poster.part(0.05, 0.02, 0.95, 0.36).sticker().sticker();
      bowl.polygon(WHITE, 0.3, 0, 0.7, 0, 0.92, 0.3, 1, 0.7, 0, 0.7, 0.08, 0.3);
      bowl.polygon(ORANGE, 0.05, 0.7, 0.95, 0.7, 0.75, 0.95, 0.25, 0.95);
    }
    for (Panel end : carton.ends()) {
      Motifs.writing(end.part(0.15, 0.1, 0.85, 0.62).fill(WHITE).inset(0.2), SLATE, 4);
      Motifs.star(end.band(0.66, 0.96).square(0.75).sticker(), against(paint));
    }
    Panel flaps = carton.top().inset(0.12).fill(lighter(paint, 0.45));
    flaps.band(0.48, 0.52).fill(darker(paint, 0.3));
    flaps.polygon(against(paint), 0.36, 0.52, 0.64, 0.52, 0.58, 0.25, 0.42, 0.25);
  }

  static void cake(Sketch sketch, Box box, int paint) {
    Round cake = sketch.round(0xF3C877, box);
    for (Panel tier : cake.side().belowHead(0.5).rows(1.8, 4)) {
      tier.band(0.25, 0.36).fill(RED);
      tier.band(0.36, 0.48).fill(WHITE);
    }
    Panel icing = cake.side().head(1).sticker();
    icing.band(0.55, 1).fill(paint);
    cake.side().head(1).band(0.55, 1).fill(paint);
    for (Panel drip : icing.band(0, 0.55).grid(Round.sides(box.width() / 2), 1)) {
      drip.polygon(paint, 0, 1, 0.25, 0.15, 0.75, 0.15, 1, 1);
    }
    cake.top().fill(WHITE);
    Panel top = cake.within(0.88, lighter(paint, 0.25));
    for (int berry = 0; berry < 6; berry++) {
      double x = Motifs.x(Math.PI * berry / 3, 0.33);
      double y = Motifs.y(Math.PI * berry / 3, 0.33);
      Motifs.strawberry(top.part(x - 0.1, y - 0.1, x + 0.1, y + 0.1));
    }
    Motifs.star(top.square(0.26), WHITE);
  }

  static void sponge(Sketch sketch, Box box, int paint) {
    Panel scourer = sketch.block(0x2E9E5B, box.layer(0.7, 1), 0.08).top();
    scourer.cells(1.3, 4).forEach(each -> each.square(0.4).line(0x2E9E5B, 0.2, 0, 0.2, 1, 0.8));
    int index = 0;
    for (Panel side : sketch.block(paint, box.layer(0, 0.7), 0.08).sides()) {
      for (Panel each : side.cells(1, 4)) {
        double size = 0.26 + 0.08 * (index % 3);
        each.spot(0.5, index++ % 2 == 0 ? 0.32 : 0.66, size, size)
            .sticker()
            .oval(darker(paint, 0.25));
      }
    }
  }

  /** A chopping board, with slices of cucumber and tomato. */
  static void board(Sketch sketch, Box box, int paint) {
    Panel top = sketch.block(paint, box, 0.1).top();
    Panel middle =
        top.inset(0.3).rounded(darker(paint, 0.15)).inset(0.14).rounded(lighter(paint, 0.35));
    middle.spot(0.06, 0.5, 0.9, 0.9).oval(BROWN);
    middle.part(0.2, 0.2, 0.55, 0.215).fill(paint);
    middle.part(0.3, 0.78, 0.8, 0.795).fill(paint);
    middle.spot(0.66, 0.42, 1.25, 1.25).oval(GREEN).square(0.75).oval(0xDDF5B8);
    Motifs.star(middle.spot(0.84, 0.55, 1.7, 1.7).oval(RED).square(0.65), 0xFFB08A);
  }

  static void loaf(Sketch sketch, Box box, int paint) {
    Block base = sketch.block(lighter(paint, 0.35), box.layer(0, 0.6).inset(0.15), 0.12);
    Panel crown = sketch.pad(paint == WOOD ? CRUST : paint, box.layer(0.42, 1), 0.55);
    for (Panel slash : crown.columns(1.5, 14)) {
      slash.polygon(CREAM, 0.15, 0.05, 0.62, 0.42, 0.85, 0.95, 0.38, 0.58);
    }
    base.ends().forEach(end -> end.inset(0.12).band(0, 1.2).fill(CREAM));
    for (Panel face : base.faces()) {
      face.columns(0.9, 16).forEach(slice -> slice.across(0.46, 0.54).sticker().fill(CRUST));
    }
  }
}
