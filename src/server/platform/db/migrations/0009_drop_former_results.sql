DROP TABLE "organism_readings" CASCADE;--> statement-breakpoint
DROP TABLE "organisms" CASCADE;--> statement-breakpoint
DROP TABLE "soil_ranges" CASCADE;--> statement-breakpoint
DROP TABLE "soil_readings" CASCADE;