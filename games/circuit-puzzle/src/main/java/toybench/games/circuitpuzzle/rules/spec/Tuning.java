package toybench.games.circuitpuzzle.rules.spec;

import java.util.List;
import toybench.engine.content.ContentKind;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/**
 * The rules' numbers.
 *
 * @param course the ids of the designed levels, in the order that they are played
 */
public record Tuning(List<String> course, Electrics electrics, PlayRules play, ScoreRules score) {
  public static final ContentKind<Tuning> KIND =
      new ContentKind<>(
          "game.json", new DocumentType<>("toybench/circuit-puzzle/game", 1, Tuning.class));

  /** What the parts are like. */
  public record Electrics(
      @Range(min = 0.001, max = 5, unit = "Ω", help = "Resistance of a wire from node to node")
          double wireOhms,
      @Range(
              min = 0.001,
              max = 50,
              unit = "Ω",
              help = "Inner resistance of a battery or a gate's output")
          double sourceOhms,
      @Range(min = 10, max = 10_000, unit = "Ω", help = "Resistance of a bulb") double bulbOhms,
      @Range(min = 1000, max = 1e7, unit = "Ω", help = "Resistance of a gate's input")
          double inputOhms,
      @Range(min = 1, max = 24, unit = "V", help = "Voltage of a gate's output when it is on")
          double gateVolts,
      @Range(min = 0.1, max = 24, unit = "V", help = "Voltage from which an input or a bulb is on")
          double onVolts,
      @Range(min = 1, max = 100, unit = "V", help = "Voltage that overloads a bulb")
          double overloadVolts) {}

  /** How a level goes. */
  public record PlayRules(
      @Range(min = 0, max = 10, unit = "s", help = "Time that a circuit must stay right to win")
          double holdSeconds,
      @Range(min = 0, max = 20, help = "Repairs in the wrong place that a level allows")
          int spareRepairs,
      @Range(min = 0.1, max = 5, unit = "×", help = "Factor on every time limit") double timeFactor,
      @Range(min = 0.1, max = 5, unit = "×", help = "Factor on the speed of moving obstacles")
          double moverPace) {}

  /** What a solved board is worth. */
  public record ScoreRules(
      @Range(min = 0, max = 100_000, unit = "points", help = "Worth of a board before its costs")
          int base,
      @Range(min = 0, max = 1000, unit = "points", help = "Cost of each part placed") int part,
      @Range(min = 0, max = 100, unit = "points", help = "Cost of wire from node to node") int wire,
      @Range(min = 0, max = 100, unit = "points", help = "Cost of each second") int second,
      @Range(min = 0, max = 1000, unit = "points", help = "Cost of a repair in the wrong place")
          int wrongRepair,
      @Range(min = 0, max = 10_000, unit = "points", help = "The least that a solved board gives")
          int least) {}
}
