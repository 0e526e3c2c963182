ALTER TABLE "log_entries" ADD COLUMN "edits" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "terms_change" jsonb;--> statement-breakpoint
ALTER TABLE "proposals" ADD COLUMN "must_be_presented" boolean DEFAULT false NOT NULL;--> statement-breakpoint
-- The audit trail knows who edited the existing entries, though not what they said before.
UPDATE "log_entries" SET "edits" = "known"."edits" FROM (
	SELECT "subject_id", jsonb_agg(jsonb_build_object(
		'by', trim("users"."name" || ' ' || "users"."last_name"),
		'at', to_char("at" AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'),
		'before', NULL
	) ORDER BY "position") AS "edits"
	FROM "audit_events" JOIN "users" ON "users"."id" = "actor_id"
	WHERE "subject" = 'log' AND "action" = 'edited'
	GROUP BY "subject_id"
) AS "known" WHERE "known"."subject_id" = "log_entries"."id";
