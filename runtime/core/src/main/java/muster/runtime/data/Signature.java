package muster.runtime.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The basic elements of a datatype in order, without their places. It repeats without end, so a
 * vector has the signature of its item.
 *
 * @param parts empty when every basic element is the primitive
 * @param bytes the length of one period
 * @param elements the basic elements in one period
 */
record Signature(
    @Nullable ElementType element,
    ElementType primitive,
    List<Part> parts,
    long bytes,
    long elements) {
  static final Signature UNKNOWN = new Signature(null, ElementType.BYTE, List.of(), 1, 1);

  /** So many bytes of another signature. */
  record Part(Signature signature, long bytes) {}

  /** A complex number is one basic element, and a pair is two. */
  static Signature of(ElementType element) {
    ElementType first = element.first();
    ElementType second = element.second();
    List<Part> parts =
        first == second
            ? List.of()
            : List.of(new Part(of(first), first.bytes()), new Part(of(second), second.bytes()));
    return new Signature(
        element, element.primitive(), parts, element.bytes(), element.isPair() ? 2 : 1);
  }

  static Signature of(List<Part> parts) {
    if (parts.isEmpty()) return UNKNOWN;
    Signature first = parts.getFirst().signature;
    boolean sameElement = first.element != null;
    boolean samePrimitive = true;
    long bytes = 0;
    long elements = 0;
    for (Part part : parts) {
      sameElement &= part.signature.element == first.element;
      samePrimitive &= part.signature.primitive == first.primitive;
      bytes += part.bytes;
      elements += part.signature.elementsIn(part.bytes);
    }
    if (sameElement) return first;
    ElementType primitive = samePrimitive ? first.primitive : ElementType.BYTE;
    return new Signature(null, primitive, List.copyOf(parts), bytes, elements);
  }

  long elementsIn(long length) {
    if (parts.isEmpty()) {
      long each = bytes / elements;
      return length % each == 0 ? length / each : -1;
    }
    long count = length / bytes * elements;
    long left = length % bytes;
    for (int i = 0; left > 0; i++) {
      Part part = parts.get(i);
      long inPart = part.signature.elementsIn(Math.min(left, part.bytes));
      if (inPart < 0) return -1;
      count += inPart;
      left -= part.bytes;
    }
    return count;
  }

  long bytesOf(long count) {
    if (parts.isEmpty()) return count * (bytes / elements);
    long length = count / elements * bytes;
    long left = count % elements;
    for (int i = 0; left > 0; i++) {
      Part part = parts.get(i);
      long inPart = Math.min(left, part.signature.elementsIn(part.bytes));
      length += part.signature.bytesOf(inPart);
      left -= inPart;
    }
    return length;
  }
}
