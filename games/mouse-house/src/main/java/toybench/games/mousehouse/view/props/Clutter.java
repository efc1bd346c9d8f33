package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.CREAM;
import static toybench.games.mousehouse.view.props.Colours.GOLD;
import static toybench.games.mousehouse.view.props.Colours.INK;
import static toybench.games.mousehouse.view.props.Colours.RED;
import static toybench.games.mousehouse.view.props.Colours.WHITE;
import static toybench.games.mousehouse.view.props.Colours.YELLOW;
import static toybench.games.mousehouse.view.props.Colours.against;
import static toybench.games.mousehouse.view.props.Colours.bright;
import static toybench.games.mousehouse.view.props.Colours.darker;
import static toybench.games.mousehouse.view.props.Colours.lighter;

import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;

/** Things left lying about the lounge. */
final class Clutter {
  private Clutter() {}

  /** It lies flat, with its spine at the front. */
  static void book(Sketch sketch, Box box, int paint) {
    Panel cover = binding(sketch, box, paint).inset(0.35).framed(GOLD, 0.1, lighter(paint, 0.3));
    Motifs.star(cover.across(0.05, 0.6).square(0.8), paint == YELLOW ? RED : YELLOW);
    for (Panel title : cover.part(0.66, 0.18, 0.9, 0.82).grid(2, 1)) {
      title.across(0.25, 0.75).fill(against(paint));
    }
  }

  static void books(Sketch sketch, Box box, int paint) {
    int count = Math.max(2, Panel.count(box.height(), 1.15, 18));
    double slipX = Math.min(0.35 / box.width(), 0.08);
    double slipZ = Math.min(0.25 / box.depth(), 0.08);
    for (int each = 0; each < count - 1; each++) {
      Box place =
          box.layer((double) each / count, (each + 1.0) / count)
              .across(slipX * (each % 2), 1 - slipX * (each % 3) / 2)
              .along(slipZ * (each % 3) / 2, 1 - slipZ * ((each + 1) % 2));
      Sketch one = new Sketch();
      binding(
          one,
          new Box(0, place.bottom(), 0, place.width(), place.height(), place.depth()),
          bright(count - each));
      double turn = each % 3 == 1 ? 180 : 0;
      sketch.add(one, shape -> shape.turnedY(turn).at(place.x(), 0, place.z()));
    }
    book(sketch, box.layer((count - 1.0) / count, 1), paint);
  }

  static void cushion(Sketch sketch, Box box, int paint) {
    int count = Panel.count(box.height(), 2.4, 8);
    for (int each = 0; each < count; each++) {
      int colour = (count - each) % 2 == 1 ? paint : lighter(paint, 0.55);
      Box one = box.layer((double) each / count, (each + 1.0) / count);
      if (each < count - 1) {
        sketch.block(colour, one, 0.6).sides().forEach(side -> side.band(0.42, 0.58).fill(GOLD));
      } else {
        Panel top =
            sketch.pad(colour, one, 0.7).inset(0.15).framed(CREAM, 0.14, lighter(paint, 0.3));
        top.cells(6, 3).forEach(place -> Motifs.flower(place.square(0.75), against(paint), GOLD));
        Box seam = new Box(0, one.bottom(), 0, one.width() + 0.1, one.height(), one.depth() + 0.1);
        sketch.block(GOLD, seam.layer(0.46, 0.54));
        double size = Math.min(0.36, one.least() / 5);
        Shape tassel =
            Shapes.sphere(size, 5)
                .at(one.width() / 2, one.bottom() + one.height() / 2, one.depth() / 2);
        sketch.add(GOLD, tassel.pairedX().pairedZ());
      }
    }
  }

  /** A present, with its bow pressed flat. */
  static void parcel(Sketch sketch, Box box, int paint) {
    int ribbon = paint == YELLOW || paint == WHITE ? RED : YELLOW;
    double wide = Math.min(box.width(), box.depth()) * 0.16;
    Block lid = sketch.block(lighter(paint, 0.1), box.head(0.9));
    Block body = sketch.block(paint, box.belowHead(0.9).inset(0.12));
    for (Panel side : body.sides()) {
      for (Panel half : side.grid(2, 1)) {
        half.cells(1.8, 3)
            .forEach(each -> Motifs.diamond(each.square(0.36).sticker(), against(paint)));
      }
      upright(side.sticker().sticker(), wide).fill(ribbon);
    }
    lid.sides().forEach(side -> upright(side, wide).fill(ribbon));
    Panel top = lid.top();
    upright(top, wide).fill(ribbon);
    top.band(0.5 - wide / top.height() / 2, 0.5 + wide / top.height() / 2).fill(ribbon);
    Panel bow = top.square(0.75);
    int shade = darker(ribbon, 0.18);
    bow.polygon(shade, 0.5, 0.5, 0.3, 0.95, 0.08, 0.92, 0.03, 0.68)
        .polygon(shade, 0.5, 0.5, 0.7, 0.95, 0.92, 0.92, 0.97, 0.68);
    bow.line(shade, 0.1, 0.2, 0.12, 0.5, 0.5, 0.8, 0.12).dot(lighter(ribbon, 0.4), 0.5, 0.5, 0.11);
  }

  /** Its marks run along its longer side. */
  static void ruler(Sketch sketch, Box box, int paint) {
    if (box.depth() > box.width()) {
      Sketch turned = new Sketch();
      double length = box.depth();
      double breadth = box.width();
      ruler(turned, new Box(0, 0, 0, length, box.height(), breadth), paint);
      sketch.add(turned, shape -> shape.turnedY(90));
      return;
    }
    Panel top = sketch.block(paint, box, 0.05).top();
    top.band(0.16, 0.22).fill(RED);
    int index = 0;
    for (Panel mark : top.across(0.02, 0.98).columns(0.45, 60)) {
      mark.part(0.38, index++ % 5 == 0 ? 0.45 : 0.72, 0.62, 1).fill(INK);
    }
  }

  /** Covers and a spine round a block of pages. Gives the upper cover. */
  private static Panel binding(Sketch sketch, Box box, int paint) {
    double spine = 1 - Math.min(0.25 / box.depth(), 0.1);
    Box leaves = box.along(0, spine);
    double cover = Math.min(0.16, box.height() * 0.14);
    sketch.block(paint, leaves.foot(cover));
    Box pages = leaves.between(box.bottom() + cover, box.top() - cover);
    for (Panel edge :
        sketch
            .block(CREAM, pages.along(0, 1 + Math.min(0.12 / pages.depth(), 0.05)).inset(0.12))
            .sidesButFront()) {
      edge.band(0.46, 0.54).fill(0xE6CFA4);
    }
    Panel back = sketch.block(paint, box.along(spine, 1)).front();
    back.across(0.1, 0.14).fill(GOLD);
    back.across(0.86, 0.9).fill(GOLD);
    back.part(0.3, 0.3, 0.7, 0.7).fill(CREAM);
    return sketch.block(paint, leaves.head(cover)).top();
  }

  private static Panel upright(Panel on, double width) {
    double half = width / on.width() / 2;
    return on.across(0.5 - half, 0.5 + half);
  }
}
