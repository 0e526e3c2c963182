DROP INDEX "samples_area_id_created_at_index";--> statement-breakpoint
DROP INDEX "samples_list";--> statement-breakpoint
ALTER TABLE "organizations" ADD COLUMN "area_count" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "organizations" ADD COLUMN "hectares" double precision DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "areas_land" ON "areas" USING btree ("organization_id","hectares") WHERE "areas"."archived_at" is null;--> statement-breakpoint
CREATE INDEX "samples_of_area" ON "samples" USING btree ("area_id","created_at","round","id","status","organization_id");--> statement-breakpoint
CREATE INDEX "samples_planned" ON "samples" USING btree ("organization_id","due_date") WHERE "samples"."status" = 'NOT_STARTED';--> statement-breakpoint
CREATE INDEX "samples_list" ON "samples" USING btree ("organization_id","created_at","id","status","due_date","started_at");--> statement-breakpoint
-- It counts afresh rather than adding, so it cannot drift and a restore cannot count twice. The lock
-- comes first, in a statement of its own, so that the count sees what the last holder committed.
CREATE FUNCTION "recount_land"("owners" uuid[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
	PERFORM FROM "organizations" WHERE "id" = ANY("owners") ORDER BY "id" FOR NO KEY UPDATE;
	UPDATE "organizations" SET ("area_count", "hectares") = (
		SELECT count(*), round(coalesce(sum("areas"."hectares"), 0)::numeric, 6) FROM "areas"
		WHERE "organization_id" = "organizations"."id" AND "archived_at" IS NULL
	) WHERE "id" = ANY("owners");
END $$;--> statement-breakpoint
CREATE FUNCTION "recount_land_of_changed"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	IF TG_LEVEL = 'ROW' THEN
		PERFORM "recount_land"(ARRAY[OLD."organization_id", NEW."organization_id"]);
	ELSE
		PERFORM "recount_land"(ARRAY(SELECT DISTINCT "organization_id" FROM "changed"));
	END IF;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER "recount_land_on_insert" AFTER INSERT ON "areas" REFERENCING NEW TABLE AS "changed"
FOR EACH STATEMENT EXECUTE FUNCTION "recount_land_of_changed"();--> statement-breakpoint
CREATE TRIGGER "recount_land_on_delete" AFTER DELETE ON "areas" REFERENCING OLD TABLE AS "changed"
FOR EACH STATEMENT EXECUTE FUNCTION "recount_land_of_changed"();--> statement-breakpoint
CREATE TRIGGER "recount_land_on_update" AFTER UPDATE OF "hectares", "archived_at", "organization_id" ON "areas"
FOR EACH ROW EXECUTE FUNCTION "recount_land_of_changed"();--> statement-breakpoint
SELECT "recount_land"(ARRAY(SELECT "id" FROM "organizations"));
