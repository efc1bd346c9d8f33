package toybench.editors.lab.study;

import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;
import toybench.editors.lab.setup.Plan;
import toybench.editors.lab.setup.Side;
import toybench.engine.balance.Comparison;
import toybench.engine.balance.Series;
import toybench.engine.balance.StudyCsv;
import toybench.engine.content.Content;

/** Does setting B play differently from setting A? */
public final class CompareStudy implements Study<Comparison> {
  private record Question(Plan plan, double runs) {}

  private final Desk desk;
  private final DoubleProperty runs = new SimpleDoubleProperty(Series.DEFAULT_RUNS);

  public CompareStudy(Desk desk) {
    this.desk = desk;
  }

  @Override
  public String id() {
    return "compare";
  }

  @Override
  public Node controls() {
    return desk.runsField("lab.compare.runs", runs);
  }

  @Override
  public String nextStep() {
    return desk.plan().alike() ? Study.super.nextStep() : "lab.ready";
  }

  @Override
  public Record question() {
    return new Question(desk.plan(), runs.get());
  }

  @Override
  public Job<Comparison> job() {
    Series base = desk.experiment().series(Side.A, runs.intValue());
    Content changed = desk.experiment().series(Side.B, runs.intValue()).content();
    boolean alike = desk.plan().alike();
    return new Job<>(
        lab -> lab.compare(base, changed),
        comparison -> new ComparisonView(desk, comparison).node(alike),
        StudyCsv::of);
  }
}
