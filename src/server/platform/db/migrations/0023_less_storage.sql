CREATE TABLE "loose_bytes" (
	"key" text PRIMARY KEY NOT NULL,
	"since" timestamp with time zone NOT NULL,
	"removing_until" timestamp with time zone
);
--> statement-breakpoint
ALTER TABLE "idempotency_keys" DROP CONSTRAINT "idempotency_keys_caller_key_pk";--> statement-breakpoint
DELETE FROM "idempotency_keys" USING "files" WHERE "key" = 'upload-' || "files"."id";--> statement-breakpoint
ALTER TABLE "idempotency_keys"
	ALTER COLUMN "key" SET DATA TYPE uuid
		USING left(encode(sha256(convert_to("caller" || E'\n' || "key", 'UTF8')), 'hex'), 32)::uuid,
	ALTER COLUMN "request_hash" SET DATA TYPE text USING left("request_hash", 11);--> statement-breakpoint
ALTER TABLE "idempotency_keys" ADD PRIMARY KEY ("key");--> statement-breakpoint
ALTER TABLE "files" ADD COLUMN "unused_since" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "files" ADD COLUMN "was_given_up" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "users_search" ON "users" USING gin (lower(regexp_replace(normalize("name" || ' ' || "last_name", nfd), '[\u0300-\u036f]', '', 'g')) gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "kits_search" ON "kits" USING gin ("code" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "runs_file_id_index" ON "runs" USING btree ("file_id");--> statement-breakpoint
CREATE INDEX "samples_search" ON "samples" USING gin (lower(regexp_replace(normalize("field_name", nfd), '[\u0300-\u036f]', '', 'g')) gin_trgm_ops) WHERE "samples"."field_name" <> '';--> statement-breakpoint
CREATE INDEX "audit_events_actor_id_at_index" ON "audit_events" USING btree ("actor_id","at");--> statement-breakpoint
CREATE INDEX "audit_events_search" ON "audit_events" USING gin (lower(regexp_replace(normalize("subject_name" || ' ' || "reason", nfd), '[\u0300-\u036f]', '', 'g')) gin_trgm_ops) WHERE ("subject_name" <> '' or "reason" <> '');--> statement-breakpoint
CREATE INDEX "files_storage_key_index" ON "files" USING hash ("storage_key");--> statement-breakpoint
CREATE INDEX "files_unused_since_index" ON "files" USING btree ("unused_since") WHERE "files"."unused_since" is not null;--> statement-breakpoint
CREATE INDEX "long_replies" ON "idempotency_keys" USING btree ("created_at") WHERE length("reply") > 300;--> statement-breakpoint
ALTER TABLE "idempotency_keys" DROP COLUMN "caller";--> statement-breakpoint
-- It asks the catalogue, so a column that is added later counts without being listed.
CREATE FUNCTION "file_is_named"("file" uuid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
DECLARE
	"question" text;
	"answer" boolean;
BEGIN
	FOR "question" IN
		SELECT format('SELECT EXISTS (SELECT FROM %s WHERE %I = $1)', conrelid::regclass, attname)
		FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
		WHERE contype = 'f' AND confrelid = 'files'::regclass
	LOOP
		EXECUTE "question" INTO "answer" USING "file";
		IF "answer" THEN RETURN true; END IF;
	END LOOP;
	RETURN false;
END $$;--> statement-breakpoint
CREATE FUNCTION "give_up_file"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	UPDATE "files" SET "unused_since" = now(), "was_given_up" = true
	WHERE "id" = (to_jsonb(OLD) ->> TG_ARGV[0])::uuid;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER "give_up_file_id" AFTER DELETE OR UPDATE OF "file_id" ON "log_photos"
FOR EACH ROW WHEN (OLD."file_id" IS NOT NULL) EXECUTE FUNCTION "give_up_file"('file_id');--> statement-breakpoint
CREATE TRIGGER "give_up_photo_id" AFTER DELETE OR UPDATE OF "photo_id" ON "subsamples"
FOR EACH ROW WHEN (OLD."photo_id" IS NOT NULL) EXECUTE FUNCTION "give_up_file"('photo_id');--> statement-breakpoint
CREATE TRIGGER "give_up_kit_photo_id" AFTER DELETE OR UPDATE OF "kit_photo_id" ON "samples"
FOR EACH ROW WHEN (OLD."kit_photo_id" IS NOT NULL) EXECUTE FUNCTION "give_up_file"('kit_photo_id');--> statement-breakpoint
CREATE TRIGGER "give_up_image_id" AFTER DELETE OR UPDATE OF "image_id" ON "isolates"
FOR EACH ROW WHEN (OLD."image_id" IS NOT NULL) EXECUTE FUNCTION "give_up_file"('image_id');--> statement-breakpoint
CREATE TRIGGER "give_up_image_id" AFTER DELETE OR UPDATE OF "image_id" ON "confrontations"
FOR EACH ROW WHEN (OLD."image_id" IS NOT NULL) EXECUTE FUNCTION "give_up_file"('image_id');--> statement-breakpoint
CREATE TRIGGER "give_up_image_id" AFTER DELETE OR UPDATE OF "image_id" ON "assays"
FOR EACH ROW WHEN (OLD."image_id" IS NOT NULL) EXECUTE FUNCTION "give_up_file"('image_id');--> statement-breakpoint
CREATE TRIGGER "give_up_file_id" AFTER DELETE OR UPDATE OF "file_id" ON "runs"
FOR EACH ROW WHEN (OLD."file_id" IS NOT NULL) EXECUTE FUNCTION "give_up_file"('file_id');--> statement-breakpoint
CREATE TRIGGER "give_up_logo_id" AFTER DELETE OR UPDATE OF "logo_id" ON "letterheads"
FOR EACH ROW WHEN (OLD."logo_id" IS NOT NULL) EXECUTE FUNCTION "give_up_file"('logo_id');--> statement-breakpoint
-- Each may have been deleted, or may be waiting for a phone's command, so its time starts now.
UPDATE "files" SET "unused_since" = now()
WHERE NOT EXISTS (SELECT FROM "log_photos" WHERE "file_id" = "files"."id")
	AND NOT EXISTS (SELECT FROM "subsamples" WHERE "photo_id" = "files"."id")
	AND NOT EXISTS (SELECT FROM "samples" WHERE "kit_photo_id" = "files"."id")
	AND NOT EXISTS (SELECT FROM "isolates" WHERE "image_id" = "files"."id")
	AND NOT EXISTS (SELECT FROM "confrontations" WHERE "image_id" = "files"."id")
	AND NOT EXISTS (SELECT FROM "assays" WHERE "image_id" = "files"."id")
	AND NOT EXISTS (SELECT FROM "runs" WHERE "file_id" = "files"."id")
	AND NOT EXISTS (SELECT FROM "letterheads" WHERE "logo_id" = "files"."id");
