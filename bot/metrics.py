"""What `/metrics` reports. No label holds a name, a chat or a card."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_QUICK = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)
_PACED = (0.1, 0.5, 1, 2, 4, 7, 12, 20, 60, 300)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.live_tables = Gauge(
            "debertz_live_tables", "Lobbies and matches, on all copies", registry=registry
        )
        self.queue_depth = Gauge(
            "debertz_queue_depth", "Due work, on all copies", ["queue"], registry=registry
        )
        self.sockets = Gauge("debertz_app_sockets", "Open apps, on this copy", registry=registry)
        self.moves = Counter("debertz_moves", "Moves made", ["author"], registry=registry)
        self.updates = Counter(
            "debertz_updates", "Updates taken from the inbox", ["result"], registry=registry
        )
        self.calls = Counter(
            "debertz_telegram_calls", "Sends, edits and deletes", ["result"], registry=registry
        )
        self.floods = Counter("debertz_telegram_429", "Calls refused with a 429", registry=registry)
        self.tap_seconds = Histogram(
            "debertz_tap_answer_seconds",
            "From a tap's arrival to its answer",
            buckets=_QUICK,
            registry=registry,
        )
        self.delivery_lag = Histogram(
            "debertz_delivery_lag_seconds", "From a question to its panel", buckets=_PACED, registry=registry
        )
        self.search_seconds = Histogram(
            "debertz_search_seconds", "A strong computer's search", buckets=_QUICK, registry=registry
        )
