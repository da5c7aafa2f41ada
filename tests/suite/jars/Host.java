import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Phaser;
import lib.Deep;
import pcf.runtime.Lazy;
import pcf.runtime.PcfException;

/** Calls deep.pcf where stacks and threads are at their most awkward. Needs assertions on. */
public final class Host {
    private static final int SMALL = 256 << 10;
    private static final int LARGE = 8 << 20;
    private static final String CIRCULAR = "lazy value is defined in terms of itself";

    private Host() {}

    public static void main(String[] arguments) throws Exception {
        everyDepthFitsASmallStack();
        callbacksStayWhileThereIsRoom();
        anInterruptOutlastsAMove();
        aPromiseKnowsItsOwnerAfterAMove();
        promisesThatWaitForEachOtherFail();
        aTraceStartsInTheFileThatFailed();
    }

    private static void everyDepthFitsASmallStack() throws Exception {
        for (long n = 1; n < 20_000; n += n / 4 + 1) {
            long depth = n;
            Callable<Long> nested = () -> Deep.below(depth, k -> k == 1 ? Deep.below(depth, j -> 1L) : 0L);
            assert start(SMALL, nested).get() == depth;
            assert start(SMALL, () -> Deep.chain(depth).force()).get() == depth;
        }
    }

    private static void callbacksStayWhileThereIsRoom() throws Exception {
        Callable<Long> call = () -> {
            Thread caller = Thread.currentThread();
            return Deep.below(10_000, k -> Thread.currentThread() == caller ? 1L : 0L);
        };
        assert start(LARGE, call).get() == 10_000;
        long onSmallStack = start(SMALL, call).get();
        assert onSmallStack >= 100 && onSmallStack < 10_000 : onSmallStack;
    }

    private static void anInterruptOutlastsAMove() throws Exception {
        Callable<Boolean> call = () -> {
            Thread.currentThread().interrupt();
            return Deep.below(50_000, k -> 1L) == 50_000 && Thread.interrupted();
        };
        assert start(SMALL, call).get();
    }

    private static void aPromiseKnowsItsOwnerAfterAMove() throws Exception {
        assert failure(start(SMALL, () -> Deep.knot(50_000))).getReason().equals(CIRCULAR);
    }

    private static void promisesThatWaitForEachOtherFail() throws Exception {
        Phaser both = new Phaser(2);
        List<Lazy<Long>> promises = Deep.crossed(zero -> (long) both.arriveAndAwaitAdvance());
        FutureTask<Long> first = start(SMALL, promises.get(0)::force);
        FutureTask<Long> second = start(SMALL, promises.get(1)::force);
        assert failure(first) == failure(second) && failure(first).getReason().equals(CIRCULAR);
    }

    private static void aTraceStartsInTheFileThatFailed() throws Exception {
        StackTraceElement top = failure(start(SMALL, () -> Deep.share(0))).getStackTrace()[0];
        assert top.getFileName().equals("ratio.pcf") && top.getLineNumber() == 3 : top;
    }

    private static <T> FutureTask<T> start(int stack, Callable<T> call) {
        FutureTask<T> task = new FutureTask<>(call);
        new Thread(null, task, "caller", stack).start();
        return task;
    }

    private static PcfException failure(FutureTask<?> task) throws InterruptedException {
        try {
            throw new AssertionError("it gave " + task.get());
        } catch (ExecutionException thrown) {
            return (PcfException) thrown.getCause();
        }
    }
}
