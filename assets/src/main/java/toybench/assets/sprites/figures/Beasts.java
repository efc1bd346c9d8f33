package toybench.assets.sprites.figures;

import static toybench.assets.sprites.figures.Cel.key;
import static toybench.assets.sprites.figures.Form.limb;
import static toybench.assets.sprites.figures.Form.polygon;

import java.util.List;
import toybench.ui.pixel.Raster;

/** The enemies that are animals. Those that can be stomped are round on top. */
final class Beasts {
  private static final int SIZE = 28;

  private static final Palette BEETLE =
      Palette.of(Material.RED).with("abcd", Material.GLOOM).with("xyz", Material.GOLD);
  private static final Grid SHELL =
      BEETLE.part(
          """
          ....3333....
          ..33344433..
          .2aa3343332.
          22aa2332aa22
          12222222aa22
          1222aa222221
          1112aa222111
          .1111111111.
          """);
  private static final Grid BEETLE_HEAD =
      BEETLE.part(
          """
          .cddc.
          bc***c
          bb**#c
          ab**#b
          abbbbb
          .aaab.
          """);

  private static final Palette TOAD =
      Palette.of(Material.LIME)
          .with("abc", Material.BONE)
          .with("xyz", Material.GOLD)
          .with("pq", Material.PINK);
  private static final List<Grid> TOADS =
      List.of(
          TOAD.part(
              """
              ......333..33.
              .....3**#33*#.
              ...332**#22*#.
              ..323222222223
              .3222222q22223
              .2213222######
              2222222#bccccb
              2333212abcccb.
              12223112abbb..
              112221.22.12..
              .11233.233.12.
              """),
          TOAD.part(
              """
              ..............
              ..............
              ..............
              .......333.33.
              ...33332##23##
              .3323222**22*#3
              32221222q222223
              2333222########
              122232abccccccb
              11222122abbbba.
              .112333233.122.
              """),
          TOAD.part(
              """
              .......333..33.
              ......3**#33*#.
              .....32**#22*#3
              ....32222222223
              ...323222q#####
              ...22122#ppqqp.
              ..3222222bcccb.
              ..23322abcc223.
              .122211abb...23
              .1221.11.......
              122..12........
              23..12.........
              2...1..........
              """),
          TOAD.part(
              """
              ..............
              ..............
              ....333.......
              ..3332333..33.
              .3222223**33**.
              33312222*#22*#3
              22232222q222223
              112212222######
              .1111222#bcccb.
              12...122abbb12.
              .....2333...122
              """));

  private static final Palette BAT = Palette.of(Material.VIOLET).with("pq", Material.PINK);
  private static final Grid BAT_BODY =
      BAT.part(
          """
          .3......3.
          3q3....3q3
          3qq3443qq3
          .23344333.
          22**23**33
          22*#22*#22
          1222222222
          .12#####2.
          ..1*11*1..
          ...1111...
          """);

  private static final Palette SPIDER =
      Palette.of(Material.VIOLET).with("rst", Material.RED).with("abc", Material.BONE);
  private static final Grid SPIDER_BACK =
      SPIDER.part(
          """
          .....*....*.....
          .....c....c.....
          *....bc..bc....*
          cc..abc..abc..cc
          .bc.ab4444bc.cb.
          .abc33333344bba.
          ..a233stts333a..
          ...2223ss3333...
          ..12222ss22333..
          ..1222rsss2223..
          ..112222222222..
          ...1111111111...
          """);
  private static final Grid SPIDER_HEAD =
      SPIDER.part(
          """
          .333333.
          2t*22t*3
          2st22st2
          .122221.
          ..c..c..
          """);

  private static final Palette GULL =
      Palette.of(Material.SNOW).with("wxy", Material.FIRE).with("abc", Material.THUNDER);
  private static final Grid GULL_BODY =
      GULL.part(
          """
          ..........3443....
          .........344443...
          .........333#3yyy.
          b3.......333#3xxxx
          ab333333333332...w
          .a223333333332....
          ...1222333322.....
          ....x1111111......
          ..xx..............
          """);

  private Beasts() {}

  static Raster beetle() {
    return Cel.standing(
        SIZE,
        4,
        (cel, frame) -> {
          int bob = key(frame, 0, -1);
          for (int leg = 0; leg < 3; leg++) {
            int step = frame + 2 * leg;
            double hip = leg * 4 - 5.5;
            cel.solid(
                Material.VIOLET,
                limb(
                    0.8, 0.8, hip, -3, hip + key(step, 1, 0, -1, 0), key(step, 0, 0, 0, -1) - 0.5));
          }
          cel.put(SHELL, -8, -11 + bob);
          int nod = key(frame, 0, 0, 1, 0);
          cel.put(BEETLE.part(frame < 2 ? "..z\n.c.\nc.." : ".z\n.c\nc."), 6, -11 + nod);
          cel.put(BEETLE_HEAD, 2, -8 + nod);
        });
  }

  /** It sits, crouches, leaps and lands. */
  static Raster toad() {
    return Cel.standing(
        SIZE,
        4,
        (cel, frame) -> cel.put(TOADS.get(frame), -7, -TOADS.get(frame).picture().height()));
  }

  static Raster bat() {
    Form wing = polygon(0, -1, 4.5, -4, 9, -1, 9.5, 4, 7, 0.5, 5.5, 4, 3.5, 0.8, 0, 3.5);
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          Cel body = cel.at(0, key(frame, 1, 0, -1, 0));
          for (int side = -1; side <= 1; side += 2) {
            Cel shoulder = body.scaled(side, 1).at(3, 0).turned(key(frame, -42, 0, 48, 12));
            shoulder.behind(Material.PINK, wing);
            shoulder.flat(Material.VIOLET.light, limb(0.8, 0.6, 0, -1, 4, -3.5, 8.5, -0.5));
          }
          body.put(BAT_BODY, -5, -6);
        });
  }

  static Raster spider() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          for (int leg = 0; leg < 3; leg++) {
            int flex = key(frame + leg, 0, 1, 0, -1);
            double knee = 8.5 - 1.5 * leg;
            cel.solid(
                Material.VIOLET,
                limb(
                        0.65,
                        0.6,
                        3,
                        leg,
                        knee,
                        2.5 * leg - 0.5 + flex / 2.0,
                        knee + 1 - leg / 2.0 + flex / 2.0,
                        3.5 + 2.5 * leg)
                    .paired());
          }
          cel.put(SPIDER_BACK, -8, -10);

          cel.put(SPIDER_HEAD, -4, key(frame, 1, 1, 2, 2));
        });
  }

  static Raster gull() {
    Form wing = polygon(3, 0, 2.5, -4, -2, -8, -7, -9, -4, -4, -3, 0);
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          Cel body = cel.at(0, key(frame, 1, 0, -1, 0));
          double reach = key(frame, 10, 5, -8, -4) / 10.0;
          body.at(0, -1).scaled(0.7, reach).behind(Material.SNOW, wing);
          body.put(GULL_BODY, -9, -5);
          Cel shoulder = body.at(-2, reach < 0 ? 1 : 0).scaled(1, reach);
          shoulder.solid(Material.SNOW, wing);
          shoulder.flat(Material.THUNDER.dark, wing.within(Form.disc(-7, -9, 4.5)));
        });
  }
}
