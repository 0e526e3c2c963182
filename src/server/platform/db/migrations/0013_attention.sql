-- The server works the standings out again when it starts, as it does for readings with no series.
DELETE FROM "latest_readings";--> statement-breakpoint
UPDATE "readings" SET "series" = '' WHERE "series" <> '';--> statement-breakpoint
DELETE FROM "installation" WHERE "key" = 'series_keys';--> statement-breakpoint
CREATE TABLE "table_feeds" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"hash" text NOT NULL,
	"name" text NOT NULL,
	"owner_id" uuid NOT NULL,
	"filter" jsonb NOT NULL,
	"time_zone" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"last_used_at" timestamp with time zone,
	CONSTRAINT "table_feeds_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "advice_texts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"distributor_id" uuid NOT NULL,
	"title" text NOT NULL,
	"test" text DEFAULT '' NOT NULL,
	"crop" text DEFAULT '' NOT NULL,
	"text" text NOT NULL,
	"revision" integer DEFAULT 1 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "recommendations" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"organization_id" uuid NOT NULL,
	"area_id" uuid,
	"sample_id" uuid,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"taken_at" timestamp with time zone NOT NULL,
	"revision" integer,
	"text" text NOT NULL,
	"author_id" uuid NOT NULL,
	"author_name" text NOT NULL,
	"author_role" text NOT NULL,
	"withdrawn_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "result_requests" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"organization_id" uuid NOT NULL,
	"area_id" uuid,
	"sample_id" uuid,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"kind" text NOT NULL,
	"asked_by" uuid NOT NULL,
	"closed_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "area_standings" (
	"area_id" uuid NOT NULL,
	"organization_id" uuid NOT NULL,
	"reading_id" uuid NOT NULL,
	"taken_at" timestamp with time zone NOT NULL,
	"published_at" timestamp with time zone NOT NULL,
	"is_history" boolean NOT NULL,
	"level" text,
	"change" text,
	"urgency" smallint NOT NULL,
	"trend_reading_id" uuid NOT NULL,
	"trend" text,
	"trend_urgency" smallint NOT NULL,
	CONSTRAINT "area_standings_area_id_pk" PRIMARY KEY("area_id")
);
--> statement-breakpoint
DROP INDEX "latest_readings_organization_id_index";--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "digest_by_mail" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "digest_at" timestamp with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "latest_readings" ADD COLUMN "published_at" timestamp with time zone NOT NULL;--> statement-breakpoint
ALTER TABLE "latest_readings" ADD COLUMN "is_history" boolean NOT NULL;--> statement-breakpoint
ALTER TABLE "latest_readings" ADD COLUMN "urgency" smallint NOT NULL;--> statement-breakpoint
ALTER TABLE "latest_readings" ADD COLUMN "trend_reading_id" uuid NOT NULL;--> statement-breakpoint
ALTER TABLE "latest_readings" ADD COLUMN "trend" text;--> statement-breakpoint
ALTER TABLE "latest_readings" ADD COLUMN "trend_urgency" smallint NOT NULL;--> statement-breakpoint
ALTER TABLE "latest_readings" ADD COLUMN "test" text NOT NULL;--> statement-breakpoint
ALTER TABLE "latest_readings" ADD COLUMN "leads" boolean NOT NULL;--> statement-breakpoint
ALTER TABLE "latest_readings" ADD COLUMN "crop" text;--> statement-breakpoint
ALTER TABLE "latest_readings" ADD COLUMN "amount" double precision;--> statement-breakpoint
ALTER TABLE "latest_readings" ADD COLUMN "amount_unit" text NOT NULL;--> statement-breakpoint
ALTER TABLE "distributors" ADD COLUMN "old_after_days" integer DEFAULT 180 NOT NULL;--> statement-breakpoint
ALTER TABLE "table_feeds" ADD CONSTRAINT "table_feeds_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "advice_texts" ADD CONSTRAINT "advice_texts_distributor_id_distributors_id_fk" FOREIGN KEY ("distributor_id") REFERENCES "public"."distributors"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recommendations" ADD CONSTRAINT "recommendations_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recommendations" ADD CONSTRAINT "recommendations_area_id_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."areas"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recommendations" ADD CONSTRAINT "recommendations_sample_id_samples_id_fk" FOREIGN KEY ("sample_id") REFERENCES "public"."samples"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recommendations" ADD CONSTRAINT "recommendations_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "result_requests" ADD CONSTRAINT "result_requests_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "result_requests" ADD CONSTRAINT "result_requests_area_id_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."areas"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "result_requests" ADD CONSTRAINT "result_requests_sample_id_samples_id_fk" FOREIGN KEY ("sample_id") REFERENCES "public"."samples"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "result_requests" ADD CONSTRAINT "result_requests_asked_by_users_id_fk" FOREIGN KEY ("asked_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "table_feeds_owner_id_index" ON "table_feeds" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "advice_texts_distributor_id_index" ON "advice_texts" USING btree ("distributor_id");--> statement-breakpoint
CREATE INDEX "recommendations_area_id_taken_at_index" ON "recommendations" USING btree ("area_id","taken_at");--> statement-breakpoint
CREATE INDEX "recommendations_sample_id_index" ON "recommendations" USING btree ("sample_id");--> statement-breakpoint
CREATE INDEX "result_requests_open" ON "result_requests" USING btree ("area_id") WHERE "result_requests"."closed_at" is null;--> statement-breakpoint
CREATE INDEX "result_requests_sample_id_index" ON "result_requests" USING btree ("sample_id");--> statement-breakpoint
CREATE INDEX "area_standings_organization_id_index" ON "area_standings" USING btree ("organization_id");--> statement-breakpoint
CREATE INDEX "area_standings_urgency_taken_at_index" ON "area_standings" USING btree ("urgency","taken_at");--> statement-breakpoint
CREATE INDEX "areas_archived" ON "areas" USING btree ("id") WHERE "areas"."archived_at" is not null;--> statement-breakpoint
CREATE INDEX "latest_readings_organization_id_test_key_index" ON "latest_readings" USING btree ("organization_id","test_key");--> statement-breakpoint
CREATE INDEX "latest_readings_of_test" ON "latest_readings" USING btree ("test_key","urgency","taken_at") WHERE "latest_readings"."leads";--> statement-breakpoint
CREATE INDEX "latest_readings_peers" ON "latest_readings" USING btree ("crop","series") WHERE "latest_readings"."crop" is not null;--> statement-breakpoint
CREATE INDEX "samples_rejected" ON "samples" USING btree ("area_id") WHERE "samples"."status" = 'REJECTED';--> statement-breakpoint
-- Whoever has turned mail off does not start getting a new kind.
UPDATE "users" SET "digest_by_mail" = "results_by_mail";
