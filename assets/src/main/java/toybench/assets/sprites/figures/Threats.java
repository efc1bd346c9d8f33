package toybench.assets.sprites.figures;

import static toybench.assets.sprites.figures.Cel.key;
import static toybench.assets.sprites.figures.Form.disc;
import static toybench.assets.sprites.figures.Form.limb;

import toybench.ui.pixel.Raster;

/** What is thrown, dropped or fired at the hero. */
final class Threats {
  private static final int SIZE = 14;
  private static final Grid SHARD =
      Palette.of(Material.TEAL)
          .part(
              """
              .2343.
              123433
              123432
              122432
              122332
              .12332
              .1232.
              .1232.
              ..23..
              ..23..
              ...3..
              """);
  private static final Grid GLINT = Palette.of(Material.TEAL).mark(".*.\n***\n.*.");

  private static final Palette BLADE = Palette.of(Material.STEEL).with("rst", Material.RED);
  private static final Grid SAW =
      BLADE.part(
          """
          .....4......
          ..4.433.....
          ..433333344.
          ..33222233..
          ..322ss2234.
          .332s##s2334
          4332s##s233.
          .4322ss223..
          ..33222233..
          .443333334..
          .....334.4..
          ......4.....
          """);
  private static final Grid SAW_TURNED =
      BLADE.part(
          """
          ...4...44...
          ...43333....
          ...333333...
          4.3322223344
          43322ss2233.
          .332s##s233.
          .332s##s233.
          .3322ss22334
          4433222233.4
          ...333333...
          ....33334...
          ...44...4...
          """);
  private static final Grid MOTE =
      Palette.of(Material.MAGENTA)
          .with("ab", Material.VIOLET)
          .part(
              """
              ..b..b..
              .bb22bb.
              bb2332bb
              .233332.
              .233332.
              ab2332bb
              .aa22ab.
              ..a..a..
              """);

  private static final Grid CREST =
      Palette.of(Material.FIRE)
          .part(
              """
              .......444..
              .....334**4.
              ....2334..44
              ....2334...4
              ...12334....
              ...123344...
              ..1223334...
              1.12223344..
              .1122233344.
              111122233*44
              """);
  private static final Grid BREAKING =
      Palette.of(Material.FIRE)
          .part(
              """
              ......3444..
              ....2334**44
              ...12334..44
              ...12334...4
              .1.123344...
              ..1222334...
              .1122233444.
              111122233*44
              """);

  private Threats() {}

  static Raster acorn() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          Cel nut = cel.turned(key(frame, -20, 0, 20, 0));
          nut.solid(Material.GOLD, Form.oval(0, 1, 3.3, 3.8).plus(Form.spike(0, 3, 180, 3.4, 3)));
          nut.solid(
              Material.COPPER, Form.oval(0, -2, 4.4, 2.2).plus(limb(0.8, 0.7, 0, -3, 0.7, -5.2)));
        });
  }

  static Raster shard() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          cel.put(SHARD, -3, -5);
          cel.put(GLINT, key(frame, 0, -1, -1, -1), -5 + 2 * frame);
        });
  }

  static Raster dust() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          cel.flat(Material.faded(Material.MAGENTA.mid, 0x48), disc(0, 0, key(frame, 6, 7)));
          cel.put(MOTE, -4, -4);
          cel.turned(22.5 * frame).flat(Material.MAGENTA.shine, disc(0, -5.8, 0.75).around(4));
          cel.flat(Material.WHITE, disc(0, 0, key(frame, 1, 2)));
        });
  }

  static Raster wave() {
    return Cel.standing(
        SIZE,
        4,
        (cel, frame) -> {
          Grid crest = frame % 2 == 0 ? CREST : BREAKING;
          cel.put(crest, -6, -crest.picture().height());
          cel.flat(Material.FIRE.light, Form.box(-3 - frame, key(frame, -9, -10, -9, -7), 1, 1, 0));
        });
  }

  static Raster saw() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          cel.put(frame % 2 == 0 ? SAW : SAW_TURNED, -6, -6);
          cel.turned(45 * frame).flat(Material.WHITE, disc(0, -3.2, 0.9).around(2));
        });
  }

  static Raster orb() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          cel.behind(Material.MAGENTA, disc(0, 0, 5));
          cel.flat(Material.MAGENTA.mid, disc(0, 0, 4));
          cel.flat(Material.MAGENTA.light, disc(0, 0, 2.6));
          cel.turned(45 * frame)
              .flat(Material.WHITE, limb(1, 0.5, 0, 0, 1.6, -1.6, 0, -3, 1.5, -5.5).around(2));
        });
  }

  static Raster spark() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          cel.flat(Material.faded(Material.GOLD.light, 0x50), disc(0, 0, 7));
          cel.behind(Material.GOLD, disc(0, 0, 4.4));
          cel.flat(Material.GOLD.light, disc(0, 0, 3.7));
          cel.flat(Material.WHITE, disc(0, 0, key(frame, 2, 3) - 0.1));
          cel.turned(22.5 * frame)
              .flat(Material.GOLD.shine, limb(0.9, 0.6, 0, -3, 0, -6.5).around(4));
        });
  }

  /** Each frame enters and leaves at the middle, so that any two join. */
  static Raster bolt() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          double kink = key(frame, 3, -2, 2, -3);
          double[] path = {
            -kink, -10, 0, -7, kink, -4 + frame % 2, -kink, 4 - frame % 2, 0, 7, kink, 10
          };
          cel.flat(Material.VIOLET.dark, limb(3.3, 3.3, path));
          cel.flat(Material.GOLD.light, limb(2.3, 2.3, path));
          cel.flat(Material.WHITE, limb(1.2, 1.2, path));
        });
  }

  static Raster pellet() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          cel.behind(
              Material.FIRE,
              disc(0, 0, 3).plus(limb(2, 0.7, -1, 0, key(frame, -5, -4), key(frame, -1, 0, 1, 0))));
          cel.flat(Material.FIRE.light, disc(0.3, 0, 2.2));
          cel.flat(Material.WHITE, disc(1, 0, 1));
        });
  }
}
