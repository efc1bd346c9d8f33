package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.BLUE;
import static toybench.games.mousehouse.view.props.Colours.BROWN;
import static toybench.games.mousehouse.view.props.Colours.CREAM;
import static toybench.games.mousehouse.view.props.Colours.GOLD;
import static toybench.games.mousehouse.view.props.Colours.SLATE;
import static toybench.games.mousehouse.view.props.Colours.STEEL;
import static toybench.games.mousehouse.view.props.Colours.TEAL;
import static toybench.games.mousehouse.view.props.Colours.WHITE;
import static toybench.games.mousehouse.view.props.Colours.WOOD;
import static toybench.games.mousehouse.view.props.Colours.YELLOW;
import static toybench.games.mousehouse.view.props.Colours.against;
import static toybench.games.mousehouse.view.props.Colours.bright;
import static toybench.games.mousehouse.view.props.Colours.darker;
import static toybench.games.mousehouse.view.props.Colours.lighter;

import java.util.List;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.games.mousehouse.rules.spec.Build;

/** Furniture with doors, drawers and shelves. */
final class Cabinets {
  private static final int MOST_SPINES = 240;

  private Cabinets() {}

  static void counter(Sketch sketch, Box box, int paint) {
    Block worktop = sketch.block(CREAM, box.head(1), 0.15);
    worktop.top().fill(WHITE).inset(0.5).chequer(0xFFE9BE, 0xFFDFA4, 3.2, 12);
    Box under = box.belowHead(1);
    sketch.block(darker(paint, 0.55), under.foot(1.2).inset(0.35));
    Block body = sketch.block(paint, under.aboveFoot(1.2).inset(0.15));
    for (Panel unit : body.front().columns(7.5, 14)) {
      if (unit.height() > 7) {
        drawerFront(unit.head(3.6), paint, STEEL);
        door(unit.belowHead(3.6), paint, STEEL, 0.85);
      } else {
        drawerFront(unit, paint, STEEL);
      }
    }
    panelling(body, paint);
  }

  static void cupboard(Sketch sketch, Box box, int paint) {
    Block body = carcass(sketch, box, paint);
    for (Panel door : body.front().columns(7, 10)) {
      Panel frame = door.inset(0.2).fill(darker(paint, 0.4)).inset(0.12).fill(paint);
      Panel glass = frame.aboveFoot(1.2).inset(0.8).fill(0xC9F1FA);
      for (Panel shelf : glass.rows(4, 3)) {
        shelf.foot(0.25).fill(WHITE);
        Panel crockery = shelf.aboveFoot(0.25).sticker();
        crockery.across(0, 0.6).spot(0.5, 0, 2.6, 2.6).oval(WHITE).square(0.6).oval(BLUE);
        crockery.across(0.6, 1).spot(0.5, 0, 1.4, 1.5).polygon(YELLOW, 0.2, 0, 0.8, 0, 1, 1, 0, 1);
      }
      frame.foot(1.9).spot(0.5, 0.5, 0.8, 0.8).knob(CREAM, 0.45);
    }
  }

  static void dresser(Sketch sketch, Box box, int paint) {
    Block body = carcass(sketch, box, paint);
    for (Panel column : body.front().inset(0.4).columns(11, 6)) {
      for (Panel drawer : column.rows(4, 8)) {
        Panel face = drawer.inset(0.2).framed(darker(paint, 0.4), 0.15, lighter(paint, 0.12));
        for (Panel half : face.columns(5, 2)) {
          half.spot(0.5, 0.5, 0.95, 0.95).knob(CREAM, 0.45);
        }
      }
    }
  }

  static void wardrobe(Sketch sketch, Box box, int paint) {
    Panel front = carcass(sketch, box, paint).front().inset(0.5);
    for (Panel pair : front.columns(22, 5)) {
      drawerFront(pair.foot(5), paint, GOLD);
      Panel left = door(pair.aboveFoot(5).across(0, 0.5), paint, GOLD, 0.92);
      Panel right = door(pair.aboveFoot(5).across(0.5, 1), paint, GOLD, 0.08);
      Panel mirror = left.inset(0.6).rounded(CREAM).inset(0.35).rounded(0xC9F1FA);
      Motifs.glint(mirror.spot(0.5, 0.7, 3.5, 5).sticker(), WHITE);
      Motifs.heart(right.spot(0.5, 0.75, 3.5, 3.5).sticker(), CREAM);
    }
  }

  /** Pulled out, and packed level with its rim: cutlery at the left, and folded towels. */
  static void drawer(Sketch sketch, Box box, int paint) {
    double split = 1 - Math.min(0.5 / box.depth(), 0.2);
    Block front = sketch.block(paint, box.along(split, 1), 0.1);
    front
        .front()
        .inset(0.3)
        .fill(lighter(paint, 0.12))
        .spot(0.5, 0.5, 2.8, 0.45)
        .raised(STEEL, 0.4);
    Block tray = sketch.block(WOOD, box.along(0, split));
    for (Panel side : tray.ends()) {
      side.spot(0.5, 0.5, side.width(), 0.35).fill(SLATE);
    }
    Panel inside = tray.top().fill(lighter(WOOD, 0.4)).inset(0.3).fill(BROWN);
    List<Panel> bays = inside.cells(3.2, 5);
    for (int bay = 0; bay < bays.size(); bay++) {
      Panel space = bays.get(bay).inset(0.1);
      if (bay % 3 == 0) {
        cutlery(space.fill(TEAL));
      } else {
        space.rounded(WHITE);
        space.band(0.2, 0.32).fill(bright(bay - 1));
        space.band(0.68, 0.8).fill(bright(bay - 1));
        space.band(0.47, 0.53).fill(bright(bay - 1));
      }
    }
  }

  static void shelf(Sketch sketch, Box box, int paint) {
    Block board = sketch.block(paint, box, 0.08);
    Motifs.teeth(board.front().head(0.5).sticker(), against(paint), 0.8, 16);
    int index = 0;
    for (Panel plank : board.top().fill(paint).inset(0.2).rows(1.4, 5)) {
      plank.fill(lighter(WOOD, index % 2 == 0 ? 0.5 : 0.32));
      plank
          .spot(0.3 + 0.2 * (index++ % 3), 0.5, 3, 0.22)
          .polygon(WOOD, 0, 0.5, 0.4, 0, 1, 0.5, 0.6, 1);
    }
    int count = Math.max(2, Panel.count(box.width(), 7, 12));
    double thick = Math.min(0.45, box.width() / 10);
    double drop = Math.min(0.5, box.depth() / 2);
    double back = box.depth() / 2;
    Shape bracket =
        Outline.from(back, 0)
            .to(-back * 0.7, 0)
            .to(-back * 0.7, -drop * 0.3)
            .to(back, -drop)
            .extruded(thick)
            .turnedY(90);
    for (int each = 0; each < count; each++) {
      double place = 0.15 + 0.7 * each / (count - 1);
      sketch.add(SLATE, bracket.at((place - 0.5) * box.width(), 0, 0));
      Panel strap = board.top().spot(place, 1, 0.6, 1.6).fill(SLATE);
      Motifs.diamond(strap.spot(0.5, 0.25, 0.3, 0.3), WHITE);
    }
  }

  /** The books are flat against the back, which leaves the shelves clear. */
  static void bookcase(Sketch sketch, Box box, int paint) {
    List<Box> parts = box.parts(Build.CASE);
    double board = parts.getFirst().depth();
    double side = board / box.width();
    double back = board / box.depth();
    for (Box upright : List.of(parts.get(1), parts.get(2))) {
      for (Panel face : sketch.block(paint, upright).ends()) {
        face.rows(16, 4).forEach(each -> each.inset(1).fill(darker(paint, 0.14)));
      }
    }
    Block wall = sketch.block(paint, box.across(side, 1 - side).along(0, back));
    wall.back().columns(5, 12).forEach(plank -> plank.inset(0.4).fill(darker(paint, 0.14)));
    wall.front().fill(darker(paint, 0.55));
    List<Box> shelves = parts.subList(3, parts.size());
    for (int row = 0; row < shelves.size(); row++) {
      Box shelf = shelves.get(row);
      sketch
          .block(paint, shelf.across(side, 1 - side).along(back, 1))
          .top()
          .inset(0.3)
          .fill(lighter(paint, 0.5));
      if (row > 0) {
        double floor = shelves.get(row - 1).top();
        Panel bay = wall.front().band(floor / box.height(), shelf.bottom() / box.height());
        spines(bay.sticker(), row * 3, Math.min(60, MOST_SPINES / shelves.size()));
      }
    }
  }

  private static void spines(Panel bay, int first, int most) {
    int index = first;
    for (Panel place : bay.columns(1.4, most)) {
      index++;
      if (index % 11 != 0) {
        Panel spine = place.part(0.04, 0, 0.96, 0.6 + 0.07 * (index * 7 % 5));
        spine.fill(bright(index * 3 + index / 5)).band(0.7, 0.82).fill(CREAM);
      }
    }
  }

  private static void cutlery(Panel bay) {
    Panel set = bay.square(0.9);
    set.part(0.24, 0.05, 0.34, 0.62).fill(WHITE);
    set.part(0.15, 0.56, 0.43, 0.96).oval(WHITE);
    set.part(0.66, 0.05, 0.76, 0.6).fill(WHITE);
    set.part(0.57, 0.56, 0.85, 0.7).fill(WHITE);
    for (int prong = 0; prong < 3; prong++) {
      set.part(0.57 + 0.11 * prong, 0.7, 0.63 + 0.11 * prong, 0.95).fill(WHITE);
    }
  }

  /** A body between a plinth and a cornice, panelled on all sides but the front. */
  private static Block carcass(Sketch sketch, Box box, int paint) {
    sketch
        .block(paint, box.head(0.8), 0.15)
        .top()
        .inset(0.5)
        .fill(lighter(paint, 0.5))
        .inset(0.5)
        .framed(CREAM, 0.15, lighter(paint, 0.4));
    Box under = box.belowHead(0.8);
    sketch.block(darker(paint, 0.3), under.foot(0.8));
    Block body = sketch.block(paint, under.aboveFoot(0.8).inset(0.18));
    panelling(body, paint);
    return body;
  }

  private static void panelling(Block body, int paint) {
    for (Panel side : body.sidesButFront()) {
      for (Panel each : side.columns(9, 8)) {
        each.inset(1).framed(darker(paint, 0.25), 0.2, lighter(paint, 0.1));
      }
    }
  }

  /** Gives the door's middle panel. */
  private static Panel door(Panel space, int paint, int metal, double handleAt) {
    Panel door = space.inset(0.15).framed(darker(paint, 0.45), 0.14, paint);
    Panel middle = door.inset(1.3).framed(darker(paint, 0.2), 0.15, lighter(paint, 0.12));
    door.spot(handleAt, door.height() > 20 ? 0.45 : 0.75, 0.45, 2.6).raised(metal, 0.45);
    return middle;
  }

  private static void drawerFront(Panel space, int paint, int metal) {
    Panel face = space.inset(0.15).framed(darker(paint, 0.45), 0.14, lighter(paint, 0.12));
    face.spot(0.5, 0.5, 2.8, 0.45).raised(metal, 0.45);
  }
}
