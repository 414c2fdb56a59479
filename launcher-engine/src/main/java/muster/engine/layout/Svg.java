package muster.engine.layout;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import muster.engine.text.Words;

/** Writes a drawing as SVG, in which names stay text that can be searched and edited. */
public final class Svg {
  private final Function<Ink, String> colours;
  private final StringBuilder out = new StringBuilder();

  private Svg(Function<Ink, String> colours) {
    this.colours = colours;
  }

  /** {@code colours} gives each ink as CSS has it, such as {@code #0b7f86}. */
  public static String print(Drawing drawing, Function<Ink, String> colours) {
    Sheet sheet = Sheet.of(drawing, 1);
    Rect page = sheet.bounds();
    var svg = new Svg(colours);
    svg.out.append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    String view = numbers(page.x(), page.y(), page.width(), page.height());
    svg.open("svg").set("xmlns", "http://www.w3.org/2000/svg").set("viewBox", view);
    svg.set("width", page.width()).set("height", page.height());
    svg.set("font-family", "Inter, sans-serif");
    svg.set("stroke-linecap", "round").set("stroke-linejoin", "round").out.append(">\n");
    sheet.shapes().forEach(svg::add);
    return svg.out.append("</svg>\n").toString();
  }

  private void add(Shape shape) {
    Rect r = shape.bounds();
    switch (shape) {
      case Shape.Box box -> {
        open("rect").set("x", r.x()).set("y", r.y()).set("rx", box.radius());
        set("width", r.width()).set("height", r.height()).close(box.fill(), box.outline(), 1);
      }
      case Shape.Oval oval -> {
        open("ellipse").set("cx", r.centre().x()).set("cy", r.centre().y());
        set("rx", r.width() / 2).set("ry", r.height() / 2).close(oval.fill(), oval.outline(), 1.5);
      }
      case Shape.Line line -> {
        List<String> points = line.points().stream().map(p -> numbers(p.x(), p.y())).toList();
        open("polyline").set("points", String.join(" ", points));
        close(Ink.NONE, line.ink(), line.width());
      }
      case Shape.Label label -> addText(label);
    }
  }

  private void addText(Shape.Label label) {
    if (label.text().isEmpty()) return;
    Shape.Face face = label.face();
    // Many viewers ignore dominant-baseline, so the baseline is given outright.
    open("text").set("x", label.at().x()).set("y", label.at().y() + face.size() * 0.35);
    set("font-size", face.size()).set("text-anchor", Words.of(label.align()));
    if (face == Shape.Face.CODE) set("font-family", "'JetBrains Mono', monospace");
    if (face == Shape.Face.TITLE || face == Shape.Face.BANNER) set("font-weight", "bold");
    String text = label.text().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    set("fill", colour(label.ink())).out.append('>');
    out.append(text.replaceAll("\\p{Cntrl}", " ")).append("</text>\n");
  }

  private Svg open(String element) {
    out.append('<').append(element);
    return this;
  }

  private Svg set(String name, double value) {
    return set(name, numbers(value));
  }

  private Svg set(String name, String value) {
    out.append(' ').append(name).append("=\"").append(value).append('"');
    return this;
  }

  private void close(Ink fill, Ink outline, double width) {
    set("fill", colour(fill));
    if (outline != Ink.NONE) set("stroke", colour(outline)).set("stroke-width", width);
    out.append("/>\n");
  }

  private String colour(Ink ink) {
    return ink == Ink.NONE ? "none" : colours.apply(ink);
  }

  private static String numbers(double... values) {
    return Arrays.stream(values)
        .mapToObj(
            v -> BigDecimal.valueOf(Math.round(v * 100), 2).stripTrailingZeros().toPlainString())
        .collect(Collectors.joining(" "));
  }
}
