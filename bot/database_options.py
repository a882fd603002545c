"""What the options of other Postgres clients mean to the bot. Any other option is a setting for the server.

Names are in lower case here, and in any case in an address.
"""

DRIVER = frozenset({
    "host", "port", "dbname", "database", "user", "password", "passfile", "service", "krbsrvname", "gsslib",
    "target_session_attrs", "sslmode", "sslrootcert", "sslcert", "sslkey", "sslpassword", "sslcrl",
    "sslnegotiation", "ssl_min_protocol_version", "ssl_max_protocol_version",
})  # fmt: skip
"""asyncpg reads these itself."""

TRANSLATED = frozenset({
    "ssl", "requiressl", "sslaccept", "sslfactory", "hostaddr", "socket", "username", "targetservertype",
    "schema", "currentschema", "schema_search_path",
})  # fmt: skip

POOL_SIZES = (
    "connection_limit", "pool_max_conns", "pool", "pool_size", "poolsize", "max", "max_size",
    "max_connections", "max_pool_size", "maxpoolsize", "maximumpoolsize",
)  # fmt: skip

CONNECT_SECONDS = ("connect_timeout", "connecttimeout", "logintimeout")

UNMET_IF_REQUIRED = ("channel_binding", "channelbinding", "gssencmode")
"""asyncpg can do neither. Services put them in every address, so they earn a warning and not a refusal."""

UNSUPPORTED_SAFEGUARDS = ("require_auth", "requirepeer", "sslcrldir", "sslidentity", "sslhostnameverifier")
"""Without these a connection would be less safe than the host believes."""

MEANINGLESS = frozenset({
    # libpq. The bot names its own connections, and always speaks UTF-8.
    "application_name", "fallback_application_name", "client_encoding", "keepalives", "keepalives_idle",
    "keepalives_interval", "keepalives_count", "sslcompression", "sslsni", "sslcertmode", "gssdelegation",
    "load_balance_hosts", "min_protocol_version", "max_protocol_version",
    # Prisma
    "pool_timeout", "socket_timeout", "pgbouncer", "statement_cache_size", "max_connection_lifetime",
    "max_idle_connection_lifetime",
    # JDBC
    "applicationname", "sockettimeout", "cancelsignaltimeout", "sslresponsetimeout", "tcpkeepalive",
    "tcpnodelay", "preparethreshold", "preparedstatementcachequeries", "preparedstatementcachesizemib",
    "preferquerymode", "rewritebatchedinserts", "defaultrowfetchsize", "stringtype", "binarytransfer",
    "autosave", "cleanupsavepoints", "assumeminserverversion", "loadbalancehosts", "hostrecheckseconds",
    "loggerlevel", "loggerfile", "loglevel", "logservererrordetail", "logunclosedconnections", "readonly",
    "readonlymode", "protocolversion", "charset", "characterencoding", "useunicode", "servertimezone",
    "allowencodingchanges", "autoreconnect", "escapesyntaxcallmode", "minimumidle",
    # node-postgres and postgres.js
    "uselibpqcompat", "query_timeout", "connectiontimeoutmillis", "idletimeoutmillis", "keepalive",
    "keepaliveinitialdelaymillis", "min", "binary", "prepare", "idle_timeout", "max_lifetime",
    # pgx and lib/pq
    "pool_min_conns", "pool_min_idle_conns", "pool_max_conn_lifetime", "pool_max_conn_lifetime_jitter",
    "pool_max_conn_idle_time", "pool_health_check_period", "default_query_exec_mode",
    "statement_cache_capacity", "statement_cache_mode", "description_cache_capacity",
    "prefer_simple_protocol", "binary_parameters", "disable_prepared_binary_result",
    # SQLAlchemy, asyncpg, psycopg and Django
    "prepared_statement_cache_size", "async_fallback", "max_overflow", "pool_recycle", "pool_pre_ping",
    "echo", "timeout", "command_timeout", "min_size", "max_queries", "max_inactive_connection_lifetime",
    "max_cached_statement_lifetime", "max_cacheable_statement_size", "prepare_threshold", "conn_max_age",
    "conn_health_checks",
    # Rails and Doctrine
    "adapter", "encoding", "checkout_timeout", "reaping_frequency", "prepared_statements", "advisory_locks",
    "statement_limit", "min_messages", "min_connections", "reconnect", "serverversion",
    # Supabase and Vercel
    "supa", "workaround", "pool_mode",
})  # fmt: skip

KNOWN = (
    DRIVER
    | TRANSLATED
    | MEANINGLESS
    | {*POOL_SIZES, *CONNECT_SECONDS, *UNMET_IF_REQUIRED, *UNSUPPORTED_SAFEGUARDS}
)
