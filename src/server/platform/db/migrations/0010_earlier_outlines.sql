CREATE TABLE "earlier_outlines" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"area_id" uuid NOT NULL,
	"polygon" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"geometry" jsonb,
	"location" jsonb,
	"hectares" double precision NOT NULL,
	"replaced_at" timestamp with time zone,
	"replaced_by" uuid
);
--> statement-breakpoint
DROP INDEX "areas_list";--> statement-breakpoint
ALTER TABLE "areas" ADD COLUMN "sort_key" text GENERATED ALWAYS AS (regexp_replace(regexp_replace("areas"."search", '([0-9]+)', '000000000000\1', 'g'), '0*([0-9]{12,})', '\1', 'g')) STORED;--> statement-breakpoint
ALTER TABLE "areas" ADD COLUMN "previous_status" text;--> statement-breakpoint
ALTER TABLE "areas" ADD COLUMN "outline_version" text;--> statement-breakpoint
ALTER TABLE "earlier_outlines" ADD CONSTRAINT "earlier_outlines_area_id_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."areas"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "earlier_outlines" ADD CONSTRAINT "earlier_outlines_replaced_by_users_id_fk" FOREIGN KEY ("replaced_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "earlier_outlines_area_id_index" ON "earlier_outlines" USING btree ("area_id");--> statement-breakpoint
CREATE INDEX "areas_list" ON "areas" USING btree ("organization_id","sort_key","id");