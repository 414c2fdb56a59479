package muster.runtime.file;

import muster.libc.Errno;
import muster.libc.NativeException;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.comm.Communicator;
import muster.runtime.control.RawText;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.TypeMap;

/** What the file system refuses, as MPI's errors. */
final class Failures {
  private Failures() {}

  static MpiError of(NativeException e) {
    Kind kind =
        switch (e.errno()) {
          case Errno.ENOENT -> Kind.NO_SUCH_FILE;
          case Errno.EEXIST -> Kind.FILE_EXISTS;
          case Errno.EACCES, Errno.EPERM -> Kind.ACCESS;
          case Errno.EROFS -> Kind.READ_ONLY;
          case Errno.ENOSPC -> Kind.NO_SPACE;
          case Errno.EDQUOT -> Kind.QUOTA;
          case Errno.EBUSY, Errno.ETXTBSY -> Kind.FILE_IN_USE;
          case Errno.EISDIR, Errno.ENOTDIR, Errno.ENAMETOOLONG, Errno.ELOOP -> Kind.BAD_FILE;
          default -> Kind.IO;
        };
    return new MpiError(kind, String.valueOf(e.getMessage()));
  }

  /** Every rank does its work. If any fails, all get the failure of the first that did. */
  static void together(Communicator comm, Runnable work) {
    MpiError own = null;
    try {
      work.run();
    } catch (NativeException e) {
      own = of(e);
    } catch (MpiError e) {
      own = e;
    }
    int[] first = {own == null ? comm.size() : comm.rank()};
    comm.reductions().allReduce(null, first, 1, TypeMap.INT, BuiltIn.MIN);
    if (first[0] == comm.size()) return;
    String where =
        first[0] == 0
            ? ""
            : " (rank "
                + first[0]
                + " on "
                + comm.messenger().hostOf(comm.members().jobRank(first[0]))
                + ")";
    byte[] text = RawText.encode(own == null ? "" : own.getMessage() + where);
    int[] kindAndLength = {own == null ? 0 : own.kind().code(), text.length};
    comm.movements().broadcast(kindAndLength, 2, TypeMap.INT, first[0]);
    if (comm.rank() != first[0]) text = new byte[kindAndLength[1]];
    comm.movements().broadcast(text, text.length, TypeMap.BYTE, first[0]);
    throw new MpiError(Kind.of(kindAndLength[0]), RawText.decode(text));
  }
}
