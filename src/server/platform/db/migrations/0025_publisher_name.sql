ALTER TABLE "revisions" ADD COLUMN "publisher_name" text DEFAULT '' NOT NULL;--> statement-breakpoint
UPDATE "revisions" SET "publisher_name" = trim("users"."name" || ' ' || "users"."last_name")
FROM "users" WHERE "users"."id" = "revisions"."published_by";
