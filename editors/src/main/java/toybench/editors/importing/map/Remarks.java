package toybench.editors.importing.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects remarks, and counts like ones together. */
public final class Remarks {
  private final Map<Remark, Integer> counts = new LinkedHashMap<>();

  public void add(Remark.Reason reason, String subject) {
    add(new Remark(reason, subject, 1, ""));
  }

  public void add(Remark.Reason reason, String subject, String detail) {
    add(new Remark(reason, subject, 1, detail));
  }

  public void add(Remark remark) {
    Remark key = new Remark(remark.reason(), remark.subject(), 0, remark.detail());
    counts.merge(key, remark.count(), Integer::sum);
  }

  /** In the order of their reasons. */
  public List<Remark> toList() {
    List<Remark> all = new ArrayList<>();
    counts.forEach(
        (key, count) -> all.add(new Remark(key.reason(), key.subject(), count, key.detail())));
    all.sort(Comparator.comparing(Remark::reason));
    return List.copyOf(all);
  }
}
